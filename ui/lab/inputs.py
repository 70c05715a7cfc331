"""The pictures and phrases that a student brings to a tool."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from cards.decks import OURS, Deck, DeckCard
from cards.ink import picture, without_strays
from cards.pictures import data_url, read_picture
from engine.contract import require
from engine.dixit import MAX_CLUE
from engine.messages import Message, Translated
from engine.messages.catalogue import ENGLISH
from engine.pictomania import check_whole_drawing
from engine.pictomania_state import Points
from models.languages import credit, reader_of
from models.model import Model
from models.notices import notice
from table.player import Player
from table.screen_records import card_url
from ui.released import moved_from
from ui.screen import screen
from ui.serving import runtime

if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)

MOST_PHRASES = 12
FIRST_CARD = "snail-lighthouse"
PHRASES = Message("lab-first-phrases")


@dataclass(frozen=True)
class Bench:
    """What a tool is shown with."""

    player: Player
    model: Model
    deck: Deck


@dataclass(frozen=True)
class PictureChoice:
    """A drawing if it has `strokes`, else an upload if it names one, else a card."""

    deck: str = OURS
    card: str = ""
    upload: str = ""
    strokes: tuple[Points, ...] = ()


@dataclass(frozen=True)
class Specimen:
    name: str
    image: Image.Image
    url: str
    strokes: tuple[Points, ...] = ()

    @classmethod
    def of_card(cls, deck: Deck, card: DeckCard) -> "Specimen":
        """Our cards' names are English, so other languages get the alt text."""
        name = Translated(card.name, card.alt.texts) if isinstance(card.alt, Translated) else card.name
        return cls(name, card.open(), card_url(deck, card))

    @classmethod
    def of_strokes(cls, strokes: list[Points]) -> "Specimen":
        strokes = without_strays(strokes)
        image = picture(strokes)
        return cls(Message("lab-your-drawing"), image, data_url(image), tuple(strokes))

    @classmethod
    def chosen(cls, player: Player, choice: PictureChoice) -> "Specimen":
        if choice.strokes:
            check_whole_drawing(choice.strokes)
            return cls.of_strokes(list(choice.strokes))
        if choice.upload:
            upload = player.uploads.find(choice.upload)
            with upload.file.open("rb") as file:
                image = read_picture(file, upload.name)
            return cls(Message("lab-your-picture"), image, data_url(image))
        deck = player.shelf.deck(choice.deck)
        require(choice.card in deck.by_digest, Message("lab-no-such-card"))
        return cls.of_card(deck, deck.by_digest[choice.card])

    def reader(self, model: Model) -> Model:
        """Return the model that reads this kind of picture in a game."""
        return model.for_drawings if self.strokes else model


def lab_model() -> Model:
    """Return the model in use, for jobs that must not hold up anyone's game."""
    return runtime.parlour().brains.awake_model().patiently()


def model_for(player: Player, texts: Sequence[str], specimen: Specimen | None = None) -> tuple[Model, str]:
    """Return the model that can read these texts and this kind of picture, and the words that name it."""
    model = specimen.reader(lab_model()) if specimen else lab_model()
    reader = reader_of(model, texts, player.language)
    return reader, credit(model, reader)


def deck_pictures(model: Model, deck: Deck, player: Player) -> np.ndarray:
    """Return a row for each card, as the model from `model_for` sees it."""
    brains = runtime.parlour().brains
    language = ENGLISH if model.title == brains.model().title else player.language
    return brains.knowledge(deck, patience=0.2, language=language).pictures


def checked_phrases(phrases: Sequence[str]) -> list[str]:
    require(
        0 < len(phrases) <= MOST_PHRASES and all(map(str.strip, phrases)), Message("lab-phrases", most=MOST_PHRASES)
    )
    require(max(map(len, phrases)) <= MAX_CLUE, Message("lab-text-too-long", most=MAX_CLUE))
    return list(phrases)


def notices_about(model: Model, texts: Sequence[str]) -> list[str]:
    warnings = ((text, notice(model.encoder, text)) for text in texts)
    return [Message("notice-about", text=text[:40], notice=warning) for text, warning in warnings if warning]


def show_tool(name: str, bench: Bench) -> None:
    screen("lab/page", key=f"lab {name}", tool=name, deck=bench.deck.id)
