"""What players are told, as an id and parameters that become text in the reader's language at the edge."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any, Self

from engine.messages.catalogue import ENGLISH, catalogue

Parameter = str | float
"""Text, a number, or another message."""
_PROSE = "$prose"


@lru_cache(2048)
def _english(message_id: str, parameters: tuple[tuple[str, Parameter], ...]) -> str:
    return catalogue(ENGLISH).format(message_id, dict(parameters))


class Translated(str):
    """A text from outside the catalogue, such as a prompt, in several languages. It is the string of its English."""

    texts: Mapping[str, str]

    def __new__(cls, english: str, texts: Mapping[str, str]) -> Self:
        translated = super().__new__(cls, english)
        translated.texts = texts
        return translated

    def __reduce__(self) -> tuple[Any, ...]:
        return Translated, (str(self), self.texts)

    def text(self, language: str) -> str:
        return self.texts.get(language, str(self))

    def to_json(self) -> dict[str, Any]:
        return {"english": str(self), "texts": dict(self.texts)}


class Message(str):
    """A message from the catalogue. It is also the string of its English text, for callers that want nothing more.

    Joining or formatting it as a string loses its id. To build on it, make it a parameter of another message.
    """

    id: str
    parameters: dict[str, Parameter]

    def __new__(cls, message_id: str, /, **parameters: Parameter) -> Self:
        message = super().__new__(cls, _english(message_id, tuple(parameters.items())))
        message.id, message.parameters = message_id, parameters
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, self.id, **self.parameters), ()

    def text(self, language: str) -> str:
        """Where a language lacks the message, it is given in English."""
        if language == ENGLISH:
            return str(self)
        source = catalogue(language if self.id in catalogue(language) else ENGLISH)
        return source.format(self.id, {name: localised(each, language) for name, each in self.parameters.items()})

    def to_json(self) -> dict[str, Any]:
        written = {
            name: each.to_json() if isinstance(each, Message | Translated) else each
            for name, each in self.parameters.items()
        }
        return {"id": self.id, "parameters": written}

    @classmethod
    def from_json(cls, value: Any) -> "Message":
        """Raise `ValueError` for anything that this catalogue cannot say."""
        try:
            written = value["parameters"].items()
            read = {name: _from_json(each) if isinstance(each, dict) else each for name, each in written}
            return cls(value["id"], **read)
        except (LookupError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
            raise ValueError("That is not a known message.") from error


def _from_json(value: dict[str, Any]) -> Message | Translated:
    if "texts" in value:
        return Translated(str(value["english"]), {tag: str(text) for tag, text in value["texts"].items()})
    return Message.from_json(value)


def with_ids(value: Any) -> Any:
    """Return a JSON value from which `with_messages` can bring back every message in it."""
    if isinstance(value, Message | Translated):
        return {_PROSE: str(value), **value.to_json()}
    if isinstance(value, dict):
        return {key: with_ids(each) for key, each in value.items()}
    return [with_ids(each) for each in value] if isinstance(value, list | tuple) else value


def with_messages(value: Any) -> Any:
    """Undo `with_ids`. A message that the catalogue has lost comes back as its English."""
    if isinstance(value, dict) and _PROSE in value:
        try:
            return _from_json(value)
        except ValueError:
            return value[_PROSE]
    if isinstance(value, dict):
        return {key: with_messages(each) for key, each in value.items()}
    return [with_messages(each) for each in value] if isinstance(value, list) else value


def message_of(error: BaseException) -> str:
    """Return the `Message` that an error was raised with. One that was raised with prose gives that."""
    return error.args[0] if len(error.args) == 1 and isinstance(error.args[0], Message) else str(error)


def sentences(first: str, *more: str) -> str:
    """Join whole sentences into one message."""
    return Message("two-sentences", first=first, second=sentences(*more)) if more else first


def localised(value: Any, language: str) -> Any:
    """Return a JSON value with every message in it turned into text."""
    if language == ENGLISH:
        return value
    if isinstance(value, Message | Translated):
        return value.text(language)
    if isinstance(value, dict):
        return {key: localised(each, language) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [localised(each, language) for each in value]
    return value
