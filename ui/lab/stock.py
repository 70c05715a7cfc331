"""What all the Lab's tools share: the decks, the starting inputs, an uploaded picture, and tables to save."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from bots.lab.trials import CHALLENGES
from cards.decks import OURS, Deck, our_deck
from cards.pictures import data_url, read_picture
from engine import codec
from engine.messages import Message
from models.checkpoints import PRESETS
from models.model import Model
from table.fooling import ShownChallenge, shown_challenge
from table.player import Player
from table.screen_records import card_url
from ui.exports import as_csv
from ui.lab import atlas, inputs, match, training
from ui.lab.compare import can_compare
from ui.serving import runtime
from ui.serving.calls import Json
from ui.serving.memory_use import reading_a_file
from ui.serving.practice_calls import Csv

_PAIRS = {
    "snail-lighthouse": Message("learnt-snail"),
    "ghost-birthday": Message("learnt-ghost"),
    "cello-forest": Message("learnt-cello"),
    "penguin-desert": Message("learnt-penguin"),
}
"""The cards and captions that How it learnt trains on."""


@dataclass(frozen=True)
class DeckCall:
    deck: str = OURS


class LabCard(TypedDict):
    id: str
    """Its digest."""
    name: str
    url: str
    alt: str


class Starting(TypedDict):
    card: str
    cards: list[str]
    phrases: str
    matchPhrases: str
    mapPhrases: str


class Limits(TypedDict):
    phrases: int
    cards: int
    found: int
    words: int
    fewestExamples: int
    mostExamples: int


class Stock(TypedDict):
    model: str
    trainedOn: str
    canCompare: bool
    decks: list[tuple[str, str]]
    deck: str
    cards: list[LabCard]
    pairs: list[tuple[LabCard, str]]
    challenges: list[ShownChallenge]
    starting: Starting
    limits: Limits


@dataclass(frozen=True)
class UploadCall:
    upload: str


class KeptPicture(TypedDict):
    upload: str
    url: str


@dataclass(frozen=True)
class TableCall:
    rows: list[dict[str, str | float]]


def _trained_on(model: Model) -> str:
    accounts = {
        "Pocket CLIP": Message("learnt-from-pocket"),
        PRESETS["clip"].title: Message("learnt-from-laion", model=model.title),
        PRESETS["openai"].title: Message("learnt-from-openai", model=model.title),
        PRESETS["siglip2"].title: Message("learnt-from-webli", model=model.title),
    }
    return accounts.get(model.title, Message("learnt-from-unknown", model=model.title))


def _cards(deck: Deck) -> dict[str, LabCard]:
    return {
        card.key: {"id": card.digest, "name": card.name, "url": card_url(deck, card), "alt": card.alt}
        for card in deck.cards
    }


def stock_call(player: Player, asked: Json) -> Stock:
    """A deck that is gone gives way to ours."""
    model, decks = runtime.parlour().brains.model(), {deck.id: deck for deck in player.shelf.decks()}
    deck = decks.get(codec.read(DeckCall, asked, Message("what-call")).deck, our_deck())
    cards, ours = _cards(deck), _cards(our_deck())
    first = [cards[key] for key in match.FIRST_CARDS if key in cards] or list(cards.values())[: len(match.FIRST_CARDS)]
    return {
        "model": model.title,
        "trainedOn": _trained_on(model),
        "canCompare": can_compare(model),
        "decks": [(each.id, each.title) for each in decks.values()],
        "deck": deck.id,
        "cards": list(cards.values()),
        "pairs": [(ours[key], caption) for key, caption in _PAIRS.items()],
        "challenges": [shown_challenge(name) for name in CHALLENGES],
        "starting": {
            "card": cards.get(inputs.FIRST_CARD, first[0])["id"],
            "cards": [card["id"] for card in first],
            "phrases": inputs.PHRASES,
            "matchPhrases": match.PHRASES,
            "mapPhrases": atlas.PHRASES,
        },
        "limits": {
            "phrases": inputs.MOST_PHRASES,
            "cards": match.MOST_CARDS,
            "found": match.FOUND,
            "words": training.MOST_WORDS,
            "fewestExamples": training.FEWEST_EXAMPLES,
            "mostExamples": training.MOST_EXAMPLES,
        },
    }


def picture_call(player: Player, asked: Json) -> KeptPicture:
    """Shrink an upload once, so that every tool can open it quickly."""
    upload = player.uploads.find(codec.read(UploadCall, asked, Message("what-call")).upload)
    try:
        with reading_a_file(), upload.file.open("rb") as file:
            image = read_picture(file, upload.name)
    finally:
        player.uploads.discard(upload.id)
    small = player.uploads.create(upload.name)
    image.save(small.file, "WEBP", quality=92, method=1)
    return {"upload": small.id, "url": data_url(image)}


def table_call(player: Player, asked: Json) -> Csv:
    return {"csv": as_csv(codec.read(TableCall, asked, Message("what-call")).rows, player.language).decode()}
