"""The Fluent files that hold the words: one folder for each language, beside this file."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Resource

ENGLISH = "en"
_LONGEST_PARAMETER = 2400
"""Fluent refuses to place a text of more than 2,500 characters."""


class UnknownMessage(LookupError):
    """A catalogue has no message with this id, or the parameters do not fit it."""


class Catalogue:
    """One language's messages."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.resources: list[Resource] = []
        self._bundle = FluentBundle([language], use_isolating=False)

    def add(self, source: str) -> None:
        """Add the messages of one Fluent file."""
        resource = FluentResource(source)
        self.resources.append(resource)
        self._bundle.add_resource(resource)

    def __contains__(self, message_id: str) -> bool:
        return self._bundle.has_message(message_id)

    def format(self, message_id: str, parameters: Mapping[str, str | float]) -> str:
        if message_id not in self or (pattern := self._bundle.get_message(message_id).value) is None:
            raise UnknownMessage(message_id)
        text, errors = self._bundle.format_pattern(pattern, {name: _cut(each) for name, each in parameters.items()})
        if errors:
            raise UnknownMessage(f"{message_id}: {errors[0]}")
        return str(text)


def _cut(parameter: str | float) -> str | float:
    if isinstance(parameter, str) and len(parameter) > _LONGEST_PARAMETER:
        return f"{parameter[:_LONGEST_PARAMETER]}\u2026"
    return parameter


@cache
def languages() -> tuple[str, ...]:
    """Return the tag of each language that has a folder, English first."""
    folders = (each for each in files("engine.messages").iterdir() if each.is_dir())
    tags = {folder.name for folder in folders if any(file.name.endswith(".ftl") for file in folder.iterdir())}
    return (ENGLISH, *sorted(tags - {ENGLISH}))


def nearest_language(tag: str) -> str | None:
    """Return our language for a tag such as `es-CL` or `zh_TW`, if we have one."""
    tag = tag.strip().replace("_", "-").lower()
    same = [ours for ours in languages() if ours.lower() == tag]
    related = [ours for ours in languages() if ours.partition("-")[0] == tag.partition("-")[0]]
    return next(iter(same + related), None)


@cache
def catalogue(language: str, /) -> Catalogue:
    """A language that has no folder starts empty."""
    loaded, folder = Catalogue(language), files("engine.messages") / language
    for file in folder.iterdir() if folder.is_dir() else ():
        if file.name.endswith(".ftl"):
            loaded.add(file.read_text("utf-8"))
    return loaded


def own_name(language: str) -> str:
    """Return what a language calls itself. Parsing every catalogue for that would hold up the first page."""
    sources = (file for file in (files("engine.messages") / language).iterdir() if file.name.endswith(".ftl"))
    names = (re.search(r"(?m)^language-name *= *(\S.*)", file.read_text("utf-8")) for file in sources)
    return next((name[1].strip() for name in names if name), language)
