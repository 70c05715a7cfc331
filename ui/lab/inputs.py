"""The pictures and phrases that a student brings to a tool."""

from dataclasses import dataclass

import streamlit as st
from PIL import Image

from cards.decks import Deck, DeckCard
from cards.ink import picture, without_strays
from cards.pictures import read_picture
from engine.dixit import MAX_CLUE
from engine.pictomania_state import Points
from models.model import Model
from table.player import Player
from table.screen_records import card_url
from ui.screen import sketch_pad
from ui.widgets import gallery, inline, sentence, warn_unreadable

MOST_PHRASES = 12
FIRST_CARD = "snail-lighthouse"
PHRASES = "a snail\na lighthouse by the sea\na slow journey\na birthday party"


@dataclass(frozen=True)
class Bench:
    """What every tool works with."""

    player: Player
    model: Model
    deck: Deck


@dataclass(frozen=True)
class Specimen:
    name: str
    image: Image.Image
    url: str
    strokes: tuple[Points, ...] = ()

    @classmethod
    def of_card(cls, deck: Deck, card: DeckCard) -> "Specimen":
        return cls(card.name, card.open(), card_url(deck, card))

    @classmethod
    def of_strokes(cls, strokes: list[Points]) -> "Specimen":
        strokes = without_strays(strokes)
        image = picture(strokes)
        return cls("your drawing", image, inline(image), tuple(strokes))


def card_title(card: DeckCard) -> str:
    """Our cards' file names are no descriptions, so they go by their alt text."""
    return card.alt if card.key == card.name else card.name


def choose_card(deck: Deck, key: str) -> int:
    first = next((place for place, card in enumerate(deck.cards) if card.key == FIRST_CARD), 0)
    return st.selectbox(
        "Card (type to search)",
        range(len(deck.cards)),
        first,
        lambda place: card_title(deck.cards[place]),
        key=f"{key} {deck.id}",
    )


def own_picture(source: str | None, key: str) -> Specimen | None:
    """Return the drawing, upload or photo that `source` names, once there is one."""
    if source == "Draw":
        strokes = sketch_pad(f"{key} pad", "Your drawing board")
        return Specimen.of_strokes(strokes) if strokes else None
    file = None
    if source == "Upload":
        file = st.file_uploader("A picture", key=f"{key} upload", max_upload_size=200)
    elif source == "Camera":
        file = st.camera_input(
            "A photo. Browsers allow the camera only on the machine that runs the app; elsewhere, use Upload.",
            key=f"{key} camera",
        )
    if file is None:
        return None
    image = read_picture(file, file.name)
    return Specimen("your picture", image, inline(image))


def choose_picture(bench: Bench) -> Specimen | None:
    source = st.segmented_control(
        "Picture", ["Card", "Draw", "Upload", "Camera"], default="Card", required=True, key="source"
    )
    if source == "Card":
        card = bench.deck.cards[choose_card(bench.deck, "card")]
        gallery([(card_url(bench.deck, card), card.alt, "")], 190)
        return Specimen.of_card(bench.deck, card)
    specimen = own_picture(source, "lab")
    if specimen and source == "Upload":
        gallery([(specimen.url, "Your picture", "")], 240)
    return specimen


def type_phrases(
    bench: Bench, default: str = PHRASES, key: str = "phrases", label: str = "Phrases, one a line"
) -> list[str]:
    typed = st.text_area(
        label, default, key=key, height=150, max_chars=MOST_PHRASES * MAX_CLUE, persist_state="session"
    )
    phrases = list(dict.fromkeys(filter(None, map(str.strip, typed.splitlines()))))
    if len(phrases) > MOST_PHRASES:
        sentence(f"Only the first {MOST_PHRASES} phrases are used.", "bad")
    warn_unreadable(bench.model, phrases[:MOST_PHRASES])
    return phrases[:MOST_PHRASES]


def type_phrase(bench: Bench, label: str, default: str, key: str) -> str:
    phrase = st.text_input(label, default, key=key, max_chars=MAX_CLUE, persist_state="session").strip()
    warn_unreadable(bench.model, [phrase] if phrase else [])
    return phrase
