"""Map: cards and phrases on one sheet, with their true neighbours."""

import threading
from dataclasses import dataclass

import numpy as np
from cachetools import LRUCache, cached
from typing_extensions import TypedDict

from bots.clue_reading import yardstick
from bots.lab.layout import Layout, lay_out
from bots.lab.projection import NEIGHBOURS, flatten, gap_between
from cards.decks import OURS
from engine import codec
from engine.contract import require
from engine.messages import Message
from models.model import Model
from table.player import Player
from ui.lab.inputs import Bench, checked_phrases, deck_pictures, model_for, notices_about, show_tool
from ui.serving.calls import Json

PHRASES = Message("map-first-phrases")
MOST_CARDS = 200
ANCHORS = 84
_NEAREST_SHOWN = 3

Spot = tuple[float, float]


@dataclass(frozen=True)
class MapCall:
    phrases: tuple[str, ...]
    deck: str = OURS


class MappedCard(TypedDict):
    card: str
    at: Spot
    neighbours: list[int]


class MappedPhrase(TypedDict):
    text: str
    at: Spot
    nearest: list[tuple[int, float]]
    """The places of the truly nearest cards, and their cosines."""


class Gap(TypedDict):
    """The cards and some ordinary clues, seen along the line from the mean picture to the mean clue."""

    pictures: list[Spot]
    clues: list[Spot]
    distance: float
    apart: float


class Atlas(TypedDict):
    model: str
    notices: list[str]
    size: tuple[int, int]
    cards: list[MappedCard]
    phrases: list[MappedPhrase]
    dimensions: int
    neighboursKept: float
    gap: Gap


@cached(LRUCache(8), key=lambda pictures: pictures.tobytes(), condition=threading.Condition())
def _layout(pictures: np.ndarray) -> Layout:
    """A class that opens the map together waits for one layout."""
    return lay_out(pictures)


def _gap(model: Model, pictures: np.ndarray) -> Gap:
    clues = model.embed_texts(yardstick()[:: len(yardstick()) // ANCHORS])
    flat, (distance, apart) = flatten(pictures, clues, clues, show_gap=True), gap_between(pictures, clues)
    return {"pictures": flat.pictures.tolist(), "clues": flat.texts.tolist(), "distance": distance, "apart": apart}


def map_call(player: Player, asked: Json) -> Atlas:
    call = codec.read(MapCall, asked, Message("what-call"))
    deck, phrases = player.shelf.deck(call.deck), checked_phrases(call.phrases)
    model, name = model_for(player, phrases)
    require(len(deck.cards) > NEIGHBOURS, Message("map-needs-cards", cards=NEIGHBOURS))
    pictures = deck_pictures(model, deck, player)[:MOST_CARDS]
    layout, cosines = _layout(pictures), model.embed_texts(phrases) @ pictures.T
    notices = notices_about(model, phrases)
    if len(deck.cards) > MOST_CARDS:
        notices.append(Message("map-first-cards", cards=MOST_CARDS))
    return {
        "model": name,
        "notices": notices,
        "size": layout.size,
        "cards": [
            {"card": card.digest, "at": at, "neighbours": neighbours}
            for card, at, neighbours in zip(
                deck.cards, layout.pictures.tolist(), layout.neighbours.tolist(), strict=False
            )
        ],
        "phrases": [
            {
                "text": phrase,
                "at": at,
                "nearest": [(int(place), float(row[place])) for place in np.argsort(-row)[:_NEAREST_SHOWN]],
            }
            for phrase, at, row in zip(phrases, layout.place(cosines).tolist(), cosines, strict=True)
        ],
        "dimensions": pictures.shape[1],
        "neighboursKept": layout.neighbours_kept,
        "gap": _gap(model, pictures),
    }


def show(bench: Bench) -> None:
    show_tool("Map", bench)
