"""How each language words the topic cards: cards/languages/LANGUAGE/topics.txt.

A prompt's id is what stands before its recipes in cards/words. It never changes, and it is what the model reads.

    [Sea creatures] = Animales marinos
    whale = ballena
    cold feet -> a knot in the throat = un nudo en la garganta = RECIPE | RECIPE

The last line deals a local saying, with its own id and recipes, in place of one that the language lacks.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from cards.card_texts import LANGUAGES_FOLDER
from cards.clue_lists import spelling
from cards.other_names import our_name
from cards.text_files import read_lines
from engine.messages import Translated
from engine.messages.catalogue import ENGLISH

_ENOUGH_TO_TELL = 2
"""One word alone may be a false friend, as "pan" is between English and Spanish."""


@dataclass
class Wordings:
    titles: dict[str, str] = field(default_factory=dict)
    prompts: dict[str, str] = field(default_factory=dict)
    replacements: dict[str, str] = field(default_factory=dict)
    """The id of each local prompt, by the id of the one that it replaces."""
    recipes: dict[str, tuple[str, ...]] = field(default_factory=dict)


@cache
def wordings() -> dict[str, Wordings]:
    """Return them by the language's tag."""
    by_language = {}
    for file in sorted(LANGUAGES_FOLDER.glob("*/topics.txt")):
        by_language[file.parent.name] = own = Wordings()
        for _, row in read_lines(file):
            if row.startswith("#"):
                continue
            name, text, *recipes = map(str.strip, row.split(" = "))
            replaced, _, prompt = name.rpartition(" -> ")
            if name.startswith("["):
                own.titles[name.strip("[]")] = text
                continue
            own.prompts[prompt] = text
            if replaced:
                own.replacements[replaced] = prompt
                own.recipes[prompt] = tuple(way.strip() for way in recipes[0].split("|"))
    return by_language


def _translated(name: str, texts: dict[str, str]) -> str:
    return Translated(texts.get(ENGLISH, name), texts) if texts else name


def shown_prompt(prompt: str) -> str:
    """Return a prompt's wording in every language. What is not one of the box's ids stays as it is."""
    return _translated(prompt, {tag: own.prompts[prompt] for tag, own in wordings().items() if prompt in own.prompts})


def shown_title(title: str) -> str:
    return _translated(title, {tag: own.titles[title] for tag, own in wordings().items() if title in own.titles})


@cache
def _ids_by_wording(tag: str) -> dict[str, str]:
    return {text: prompt for prompt, text in wordings().get(tag, Wordings()).prompts.items()}


@cache
def _all_ids() -> frozenset[str]:
    return frozenset(prompt for own in wordings().values() for prompt in own.prompts)


def prompt_id(text: str, language: str) -> str:
    """Undo `shown_prompt`. The reader's language goes first, but they may have changed it since they saw the text."""
    if text in _all_ids() and text not in _ids_by_wording(language):
        return text
    return next((_ids_by_wording(tag)[text] for tag in (language, *wordings()) if text in _ids_by_wording(tag)), text)


def _names_in(wording: str) -> list[str]:
    """A wording such as "cometa (papalote, volantín)" gives the names that other countries use."""
    name, _, others = wording.partition("(")
    return [name, *filter(None, others.rstrip(")").split(","))]


@cache
def _ids_by_spelling(tag: str) -> dict[str, str]:
    known = _ids_by_wording(tag).items()
    if tag == ENGLISH:
        return {spelling(text): prompt for text, prompt in known if our_name(text) == text.lower()}
    parts = {spelling(part): prompt for text, prompt in known for part in _names_in(text)}
    return parts | {spelling(text): prompt for text, prompt in known}


def as_ids(words: Sequence[str]) -> list[str]:
    """Put the box's id in place of each word of a player's list that is the box's wording in the list's language."""
    unknown = [word for word in words if word not in _all_ids()]
    known = {
        tag: {word: _ids_by_spelling(tag)[key] for word in unknown if (key := spelling(word)) in _ids_by_spelling(tag)}
        for tag in (wordings() if unknown else ())
    }
    tag, ids = max(known.items(), key=lambda pair: len(pair[1]), default=(ENGLISH, {}))
    is_translated = len(ids) >= _ENOUGH_TO_TELL and (tag == ENGLISH or len(ids) > len(words) - len(unknown))
    return [ids.get(word, word) for word in words] if is_translated else list(words)
