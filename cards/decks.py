"""Picture decks: ours, a folder read in place, and the decks that players have imported."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from PIL import Image

from cards.card_texts import card_languages, card_texts
from cards.pictures import read_picture
from cards.text_files import BadFile
from engine.messages import Message, Translated

DECK = Path(__file__).parent / "deck"
BACK = DECK / "back.webp"
OURS = "parlour"
INDEX = "deck.json"
VERSION = 1


@dataclass(frozen=True)
class DeckCard:
    key: str
    """What saves and memories call the card. Ours keep their key when they are redrawn."""
    digest: str
    """Of the file's content. It is all that models and browsers learn of a card's file."""
    name: str
    file: Path
    alt: str

    def open(self) -> Image.Image:
        try:
            with self.file.open("rb") as file:
                return read_picture(file, self.name)
        except OSError as error:
            raise BadFile(Message("deck-card-unreadable", name=self.name)) from error


@dataclass(frozen=True)
class Deck:
    id: str
    title: str
    cards: tuple[DeckCard, ...]

    @cached_property
    def by_digest(self) -> dict[str, DeckCard]:
        return {card.digest: card for card in self.cards}

    @property
    def digests(self) -> tuple[str, ...]:
        return tuple(card.digest for card in self.cards)

    def in_order(self, keys: Sequence[str]) -> "Deck":
        """Return the cards that a saved match was dealt from."""
        by_key = {card.key: card for card in self.cards}
        if not set(keys) <= set(by_key):
            raise BadFile(Message("deck-lacks-cards", deck=self.title))
        return replace(self, cards=tuple(by_key[key] for key in keys))

    def picture(self, digest: str) -> Image.Image:
        return self.by_digest[digest].open()


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def _alt(key: str, english: str) -> Translated:
    return Translated(english, {tag: card_texts(tag)[key]["alt"][0] for tag in card_languages()})


@cache
def our_deck() -> Deck:
    alts = dict(row.split("\t") for row in (DECK.parent / "alt-texts.tsv").read_text("utf-8").splitlines())
    files = sorted((file for file in DECK.glob("*.webp") if file != BACK), key=lambda file: file.stem)
    cards = (
        DeckCard(file.stem, digest_of(file.read_bytes()), file.stem, file, _alt(file.stem, alts[file.stem]))
        for file in files
    )
    return Deck(OURS, Message("deck-ours"), tuple(cards))


def write_index(folder: Path, title: str, names: dict[str, str]) -> None:
    """`names` holds the name of each card by its digest."""
    (folder / INDEX).write_text(json.dumps({"version": VERSION, "title": title, "cards": names}), "utf-8")


def stored_deck(folder: Path) -> Deck:
    """Open an imported deck: a folder of WebP files, each named by its digest, and an index."""
    try:
        index = json.loads((folder / INDEX).read_text("utf-8"))
        if index["version"] > VERSION:
            raise BadFile(Message("deck-too-new"))
        cards = tuple(
            DeckCard(digest, digest, str(name), folder / f"{digest}.webp", Message("deck-card-alt", number=number))
            for number, (digest, name) in enumerate(index["cards"].items(), 1)
        )
        if lost := next((card for card in cards if not card.file.is_file()), None):
            raise BadFile(Message("deck-card-missing", name=lost.name))
        return Deck(folder.name, str(index["title"]), cards)
    except FileNotFoundError as error:
        raise BadFile(Message("deck-gone")) from error
    except (OSError, json.JSONDecodeError, UnicodeError, LookupError, TypeError, AttributeError) as error:
        raise BadFile(Message("deck-index-damaged")) from error
