"""Which model reads a text that a player has typed, when the picture model reads only English."""

from collections.abc import Iterable

from cards.clue_lists import language_of
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from models.model import Model


def reader_of(model: Model, texts: Iterable[str], language: str) -> Model:
    """`language` is the player's. Whoever plays in English, or types only English, gets the picture model itself."""
    reader = model.for_language(language)
    return reader if reader is not model and any(language_of(text) != ENGLISH for text in texts) else model


def credit(model: Model, reader: Model) -> str:
    """Name the reader and, if it stood in for the picture model, say why."""
    if reader.title == model.title:
        return reader.title
    return Message("model-read-instead", reader=reader.title, model=model.title)
