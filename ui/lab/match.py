"""Match: pictures against phrases, and a search of the deck."""

from dataclasses import dataclass

import numpy as np
from typing_extensions import TypedDict

from cards.decks import OURS
from engine import codec
from engine.contract import require
from engine.messages import Message
from table.player import Player
from ui.lab.inputs import (
    Bench,
    PictureChoice,
    Specimen,
    checked_phrases,
    deck_pictures,
    model_for,
    notices_about,
    show_tool,
)
from ui.serving.calls import Json

FIRST_CARDS = ("snail-lighthouse", "ghost-birthday", "cello-forest", "penguin-desert")
PHRASES = Message("match-first-phrases")
MOST_CARDS = 7
FOUND = 6


@dataclass(frozen=True)
class MatrixCall:
    pictures: tuple[PictureChoice, ...]
    phrases: tuple[str, ...]


class Matrix(TypedDict):
    model: str
    notices: list[str]
    pictures: list[tuple[str, str]]
    """Each one's name and address."""
    phrases: list[str]
    cosines: list[list[float]]
    """A row for each picture."""


@dataclass(frozen=True)
class SearchCall:
    deck: str = OURS
    phrase: str = ""
    picture: PictureChoice | None = None


class Search(TypedDict):
    model: str
    notices: list[str]
    found: list[tuple[str, float]]
    """Every card's digest and cosine, the nearest first."""


def matrix_call(player: Player, asked: Json) -> Matrix:
    call = codec.read(MatrixCall, asked, Message("what-call"))
    require(0 < len(call.pictures) <= MOST_CARDS + 1, Message("lab-pictures", most=MOST_CARDS + 1))
    specimens, phrases = [Specimen.chosen(player, each) for each in call.pictures], checked_phrases(call.phrases)
    model, name = model_for(player, phrases)
    cosines = model.embed_images([each.image for each in specimens]) @ model.embed_texts(phrases).T
    return {
        "model": name,
        "notices": notices_about(model, phrases),
        "pictures": [(each.name, each.url) for each in specimens],
        "phrases": phrases,
        "cosines": cosines.tolist(),
    }


def search_call(player: Player, asked: Json) -> Search:
    call = codec.read(SearchCall, asked, Message("what-call"))
    deck, (model, name) = player.shelf.deck(call.deck), model_for(player, [] if call.picture else [call.phrase])
    pictures = deck_pictures(model, deck, player)
    if call.picture:
        query, notices = model.embed_images([Specimen.chosen(player, call.picture).image]), []
    else:
        query, notices = model.embed_texts(checked_phrases([call.phrase])), notices_about(model, [call.phrase])
    cosines = pictures @ query[0]
    found = [(deck.cards[place].digest, float(cosines[place])) for place in np.argsort(-cosines)]
    return {"model": name, "notices": notices, "found": found}


def show(bench: Bench) -> None:
    show_tool("Match", bench)
