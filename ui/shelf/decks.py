"""Own picture decks."""

import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from cachetools import TTLCache
from typing_extensions import TypedDict

from cards.deck_import import Imported, Upload
from cards.decks import OURS, Deck
from cards.pages import Grid
from engine import codec
from engine.contract import IllegalAction, require
from engine.dixit import VARIANTS, Classic
from engine.messages import Message, message_of, sentences
from models.errors import ModelUnavailable
from models.hub import Progress, quiet
from models.notices import weak_eyes
from table.player import Player
from table.screen_records import ShownCard, shown_card
from table.setup import Options
from table.tasks import NotReady, Task
from ui.serving import runtime
from ui.serving.calls import Json
from ui.serving.memory_use import reading_a_file
from ui.shelf import ShelfCall, show_part

SKIPPED_SHOWN = 50
_CARDS_SHOWN = 6
_MOST_SHEETS = 12
_CHECK_QUOTA_EVERY = 20


class ShelvedDeck(TypedDict):
    id: str
    title: str
    count: int
    cards: list[ShownCard]
    enough: str
    play: str | None
    """None where it is too small for any game."""
    shared: bool | None
    """None where this player cannot share it."""
    deletion: str | None
    """What deleting it would do, if this player can."""


class Decks(TypedDict):
    decks: list[ShelvedDeck]
    takesFolders: bool
    trouble: str | None


class Eyes(TypedDict):
    warning: str | None


@dataclass(frozen=True)
class NewDeckCall:
    attempt: str
    """The screen's name for one press of the button. It asks again under that name until the deck is made."""
    title: str = ""
    uploads: tuple[str, ...] = ()
    folder: str = ""
    rows: int = 1
    columns: int = 1
    """Of the cards on each picture or page."""


class NewDeck(TypedDict):
    id: str
    said: str
    skipped: list[str]
    maySplit: bool
    """Whether the deck is so small that its pictures may be sheets. The uploads are then kept for another try."""


_imports: TTLCache[tuple[str, str], Task[Imported]] = TTLCache(500, 6 * 3600)
_imports_lock = threading.Lock()


def _largest_tables(deck: Deck) -> tuple[dict[str, int], str]:
    """Return the most players that a deck can serve in each variant, and why the first table it cannot is refused."""
    largest, refusal = {}, ""
    for variant in VARIANTS.values():
        for players in variant.seats:
            try:
                largest[variant(players, len(deck.cards)).title] = players
            except IllegalAction as error:
                refusal = refusal or message_of(error)
    return largest, refusal


def _play_url(deck: Deck, most_players: int | None) -> str:
    """A small deck cannot serve the usual table, so its link asks for the largest that it can."""
    return f"/dixit?deck={deck.id}" + (f"&players={min(most_players, Options.players)}" if most_players else "")


def _shelved(player: Player, deck: Deck) -> ShelvedDeck:
    largest, refusal = _largest_tables(deck)
    tables = [Message("shelf-enough-for", game=title, players=players) for title, players in largest.items()]
    owns, shared = player.shelf.owns(deck.id), player.shelf.is_shared(deck.id)
    deletion = Message("shelf-deck-deletion") if owns else None
    if player.is_owner and shared:
        deletion = Message("shelf-deletion-shared", warning=Message("shelf-deck-deletion"))
    return {
        "id": deck.id,
        "title": deck.title,
        "count": len(deck.cards),
        "cards": [shown_card(deck, place) for place in range(min(_CARDS_SHOWN, len(deck.cards)))],
        "enough": sentences(*tables) if tables else refusal,
        "play": _play_url(deck, largest.get(Classic.title)) if largest else None,
        "shared": shared if owns and player.is_owner and runtime.classroom() else None,
        "deletion": deletion,
    }


def decks_call(player: Player, asked: Json) -> Decks:
    call = codec.read(ShelfCall, asked, Message("what-call"))
    if call.do == "delete":
        player.delete_deck(call.id)
    elif call.do != "list":
        player.share_deck(call.id, call.do == "share")
    decks = sorted(player.shelf.decks(), key=lambda deck: deck.id == OURS)
    return {
        "decks": [_shelved(player, deck) for deck in decks],
        "takesFolders": player.is_owner,
        "trouble": player.db.trouble,
    }


def eyes_call(player: Player, asked: Json) -> Eyes:
    """A deck can be added without a model, so this is a call of its own."""
    try:
        return {"warning": weak_eyes(runtime.parlour().brains.model())}
    except ModelUnavailable:
        return {"warning": None}


def _may_be_sheets(deck: Deck, call: NewDeckCall) -> bool:
    return call.rows == call.columns == 1 and len(deck.cards) <= _MOST_SHEETS


def _what_was_made(imported: Imported, call: NewDeckCall) -> str:
    deck, was = imported.deck, imported.earlier_title
    said = [Message("shelf-deck-made", title=deck.title, cards=len(deck.cards))]
    if was == deck.title:
        said = [Message("shelf-deck-here-already", title=was)]
    elif was is not None:
        said = [Message("shelf-deck-renamed", was=was, title=deck.title)]
    largest, refusal = _largest_tables(deck)
    too_small = [] if largest else [refusal, Message("shelf-deck-for-lab-only")]
    return sentences(*said, *too_small, *[Message("shelf-may-be-sheets")] * _may_be_sheets(deck, call))


def _import(player: Player, call: NewDeckCall, folder: str, progress: Progress) -> Imported:
    uploads = [player.uploads.find(each) for each in call.uploads]
    leaving, pictures = sum(upload.file.stat().st_size for upload in uploads), count()

    def report(share: float) -> None:
        progress(Message("shelf-reading-pictures"), share)
        if next(pictures) % _CHECK_QUOTA_EVERY == 0:
            player.quota.check(-leaving)

    sources: Sequence[Path | Upload] = [
        *((upload.name, upload.file) for upload in uploads),
        *([Path(os.path.expanduser(folder))] if folder else []),
    ]
    with reading_a_file():
        imported = player.shelf.add(sources, call.title, report, Grid(call.rows, call.columns), player.language)
    for upload in () if _may_be_sheets(imported.deck, call) else uploads:
        player.uploads.discard(upload.id)
    with suppress(NotReady, ModelUnavailable):  # The bots start to look at it now, and not at the first game.
        runtime.parlour().brains.knowledge(imported.deck)
    return imported


def new_deck_call(player: Player, asked: Json) -> NewDeck:
    call = codec.read(NewDeckCall, asked, Message("what-call"))
    folder = call.folder.strip().strip("\"'")
    require(player.is_owner or not folder, Message("teacher-only-folder"))
    require(call.uploads or folder, Message("shelf-no-pictures-chosen"))
    with _imports_lock:
        if (key := (player.id, call.attempt)) not in _imports:
            title = Message("shelf-reading-pictures")
            _imports[key] = Task(title, lambda progress: _import(player, call, folder, progress), quiet)
        task = _imports[key]
    imported = task.result(patience=0.3)
    skipped, more = list(imported.skipped[:SKIPPED_SHOWN]), len(imported.skipped) - SKIPPED_SHOWN
    return {
        "id": imported.deck.id,
        "said": _what_was_made(imported, call),
        "maySplit": _may_be_sheets(imported.deck, call),
        "skipped": [*skipped, Message("shelf-more-skipped", files=more)] if more > 0 else skipped,
    }


def show(player: Player) -> None:
    show_part("Pictures")
