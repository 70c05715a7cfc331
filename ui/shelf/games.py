"""Past games: list, replay, export, import and delete."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from cards.decks import OURS
from cards.text_files import BadFile
from engine import codec
from engine.messages import Message
from table.player import Player
from table.registry import game_types
from table.setup import Setup
from table.storage.exported import MAX_EXPORT, file_name, read_exported
from table.storage.saves import Listed
from ui.serving import runtime
from ui.serving.assets import match_url
from ui.serving.calls import Json
from ui.serving.memory_use import reading_a_file
from ui.shelf import ShelfCall, page_count, page_slice, show_part

A_PAGE = 15


class ShelvedGame(TypedDict):
    id: str
    title: str
    played: float
    outcome: str
    finished: bool
    url: str | None
    """None for a game that this release does not have."""
    review: str | None


class PastGames(TypedDict):
    games: list[ShelvedGame]
    pages: int


class ImportedGame(PastGames):
    said: str


@dataclass(frozen=True)
class FileCall:
    id: str
    """Of a match to export, or of an upload to import."""


class Exported(TypedDict):
    name: str
    text: str


def _outcome(match: Listed) -> str:
    if match.game not in game_types():
        return Message("save-of-unknown-game", game=match.game)
    if not (result := match.result):
        return Message("shelf-unfinished")
    placed = Message("shelf-placed", place=result.place, sides=result.sides, points=result.score)
    return Message("shelf-coached", outcome=placed) if result.coached else placed


def _title(player: Player, match: Listed) -> str:
    """Name the game and, if they were the player's own, its deck or words."""
    if match.game not in game_types():
        return match.game
    game, options = game_types()[match.game].rules.title, player.saves.options(match.id)
    if options and options.topics:
        material = player.topic_sets().get(options.topics, Message("shelf-deleted-set"))
    elif options and options.deck != OURS:
        try:
            material = player.shelf.deck(options.deck).title
        except BadFile:
            material = Message("shelf-deleted-deck")
    else:
        return game
    return Message("shelf-game-with", game=game, material=material)


def _shelved(player: Player, match: Listed) -> ShelvedGame:
    game = game_types().get(match.game)
    url = match_url(match.game, match.id) if game else None
    return {
        "id": match.id,
        "title": _title(player, match),
        "played": match.played,
        "outcome": _outcome(match),
        "finished": match.result is not None,
        "url": url,
        "review": f"{url}&review=game" if match.result and game and game.reviews else None,
    }


def _listed(player: Player, page: int) -> PastGames:
    matches = player.saves.listed()
    shown = matches[page_slice(page, len(matches), A_PAGE)]
    return {"games": [_shelved(player, match) for match in shown], "pages": page_count(len(matches), A_PAGE)}


def games_call(player: Player, asked: Json) -> PastGames:
    call = codec.read(ShelfCall, asked, Message("what-call"))
    if call.do == "delete":
        runtime.parlour().delete(player, call.id)
    return _listed(player, call.page)


def export_call(player: Player, asked: Json) -> Exported:
    match_id = codec.read(FileCall, asked, Message("what-call")).id
    text = player.saves.export(match_id)
    match = next(match for match in player.saves.listed() if match.id == match_id)
    return {"name": file_name(match.game, match.played), "text": text}


def _check_deck(player: Player, setup: Setup, name: str) -> None:
    try:
        if setup.cards:
            setup.dealt_from(player.shelf.deck(setup.options.deck))
    except BadFile as error:
        raise BadFile(Message("shelf-import-needs-deck", name=name)) from error


def import_call(player: Player, asked: Json) -> ImportedGame:
    upload = player.uploads.find(codec.read(FileCall, asked, Message("what-call")).id)
    try:
        with reading_a_file():
            game = read_exported(upload.read(MAX_EXPORT), upload.name)
    finally:
        player.uploads.discard(upload.id)
    _check_deck(player, game.setup, upload.name)
    if player.saves.holding(game):
        return {**_listed(player, 0), "said": Message("shelf-game-here-already")}
    player.saves.add(game)
    return {**_listed(player, 0), "said": Message("shelf-imported")}


def show(player: Player) -> None:
    show_part("Past games")
