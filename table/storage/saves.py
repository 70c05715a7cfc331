"""One player's matches: saved move by move, listed, exported and imported."""

import json
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from cards import doodles
from cards.text_files import BadFile, decode
from engine import codec
from engine.contract import Game, IllegalAction
from engine.match import Match
from engine.messages import Message, message_of
from table.registry import game_types
from table.results import Result, result_of
from table.setup import Options, Setup
from table.storage.bookmark import Bookmark
from table.storage.database import Database, StorageError
from table.storage.moves import Move

FORMAT, VERSION = "clip-parlour-match", 1
MAX_EXPORT = 32 * 2**20
RECENT_GAMES = 5
_DEALS_RECALLED = 12


class NoSuchMatch(LookupError):
    def __init__(self) -> None:
        super().__init__(Message("save-missing"))


@dataclass(frozen=True)
class Listed:
    id: str
    game: str
    played: float
    result: Result | None
    """None while the match is unfinished."""


class Saves:
    def __init__(self, db: Database, player: str) -> None:
        self.db, self.player = db, player

    def create(self, setup: Setup) -> str:
        match_id, now = secrets.token_hex(8), time.time()
        values = (match_id, self.player, setup.options.game, now, now, json.dumps(setup.to_json()))
        self.db.run("INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, NULL)", *values)
        return match_id

    def change_setup(self, match_id: str, setup: Setup) -> None:
        self.db.run("UPDATE matches SET setup = ? WHERE id = ?", json.dumps(setup.to_json()), match_id)

    def append(self, match_id: str, first: int, moves: Sequence[Move], result: Result | None) -> None:
        with self.db.transaction():
            for number, move in enumerate(moves, first):
                written, action = move.to_json(), move.timed.action
                thought = json.dumps(written["thought"]) if move.thought else None
                values = (
                    match_id,
                    number,
                    move.timed.at_ms,
                    json.dumps(written["action"]),
                    thought,
                    action.spoken_clue,
                )
                self.db.run("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", *values)
            summary = json.dumps(asdict(result)) if result else None
            self.db.run("UPDATE matches SET played = ?, result = ? WHERE id = ?", time.time(), summary, match_id)

    def load(self, match_id: str) -> tuple[Setup, list[Move]]:
        found = self.db.run("SELECT setup FROM matches WHERE id = ? AND player = ?", match_id, self.player)
        if not found:
            raise NoSuchMatch
        rows = self.db.run("SELECT at_ms, action, thought FROM moves WHERE match = ? ORDER BY number", match_id)
        try:
            moves = [
                {"at_ms": at_ms, "action": json.loads(action), "thought": json.loads(thought or "null")}
                for at_ms, action, thought in rows
            ]
            return _replayed(json.loads(found[0][0]), moves)[:2]
        except (ValueError, TypeError) as error:
            raise StorageError(Message("save-damaged", cause=message_of(error))) from error

    def listed(self) -> list[Listed]:
        """Return the matches, the last played first."""
        query = "SELECT id, game, played, result FROM matches WHERE player = ? ORDER BY played DESC"
        return [
            Listed(key, game, played, _result(result)) for key, game, played, result in self.db.run(query, self.player)
        ]

    def unfinished_with(self, options: Options) -> str | None:
        """Return the last played of the unfinished matches that have exactly these options."""
        query = "SELECT id, setup FROM matches WHERE player = ? AND result IS NULL ORDER BY played DESC"
        for match_id, setup in self.db.run(query, self.player):
            with suppress(ValueError, LookupError, TypeError):  # Opening a damaged match says so.
                if json.loads(setup)["options"] == options.to_json():
                    return str(match_id)
        return None

    def delete(self, match_id: str) -> None:
        with self.db.transaction():
            self.db.run("DELETE FROM matches WHERE id = ? AND player = ?", match_id, self.player)
            self.db.run("DELETE FROM settings WHERE name = ?", self._bookmark_name(match_id))

    def _bookmark_name(self, match_id: str) -> str:
        return f"bookmark {self.player} {match_id}"

    def bookmark(self, match_id: str) -> Bookmark:
        return Bookmark.from_text(self.db.setting(self._bookmark_name(match_id)))

    def keep_bookmark(self, match_id: str, bookmark: Bookmark) -> None:
        self.db.set(self._bookmark_name(match_id), bookmark.to_text())

    def recent_clues(self, besides: str) -> set[str]:
        query = """SELECT clue FROM moves WHERE clue IS NOT NULL AND match IN (
            SELECT id FROM matches WHERE player = ? AND game IN (SELECT value FROM json_each(?)) AND id != ?
            ORDER BY played DESC LIMIT ?)"""
        games = json.dumps([name for name, game in game_types().items() if game.has_clues])
        return {clue for (clue,) in self.db.run(query, self.player, games, besides, RECENT_GAMES)}

    def began(self, match_id: str) -> float:
        found = self.db.run("SELECT began FROM matches WHERE id = ? AND player = ?", match_id, self.player)
        if not found:
            raise NoSuchMatch
        return float(found[0][0])

    def recent_games(self, game: str) -> list[tuple[Game[Any], int]]:
        """Return the rules of the last few matches of a game, the latest last, each with the rounds that were begun."""
        query = """SELECT setup, (SELECT 1 + count(*) FROM moves WHERE match = id AND action LIKE '{"do": "next"%')
            FROM matches WHERE player = ? AND game = ? ORDER BY played DESC LIMIT ?"""
        recent = []
        for setup, rounds in reversed(self.db.run(query, self.player, game, _DEALS_RECALLED)):
            with suppress(ValueError):  # Opening a damaged match says so.
                recent.append((Setup.from_json(json.loads(setup)).game, rounds))
        return recent

    def export(self, match_id: str) -> str:
        setup, moves = self.load(match_id)
        whole = {
            "format": FORMAT,
            "version": VERSION,
            "setup": setup.to_json(),
            "moves": [move.to_json() for move in moves],
        }
        return json.dumps(whole, ensure_ascii=False)

    def take_in(self, data: bytes, name: str) -> str:
        """Import an exported match as a new one, after replaying it by the rules."""
        if len(data) > MAX_EXPORT:
            raise BadFile(Message("file-too-large", name=name, megabytes=MAX_EXPORT // 2**20))
        try:
            whole = json.loads(decode(data, name))
            ours, newer, setup, moves = (
                whole["format"] == FORMAT,
                whole["version"] > VERSION,
                whole["setup"],
                list(whole["moves"]),
            )
        except (ValueError, LookupError, TypeError, RecursionError):
            ours = False
        if not ours:
            raise BadFile(Message("save-not-ours", name=name))
        if newer:
            raise BadFile(Message("save-newer", name=name))
        try:
            setup, moves, match = _replayed(setup, moves)
            _check_recipes(setup)
        except IllegalAction as error:
            raise BadFile(Message("save-cannot-replay", name=name, cause=message_of(error))) from error
        with self.db.transaction():
            match_id = self.create(setup)
            self.append(match_id, 0, moves, result_of(setup, match))
        return match_id


def _check_recipes(setup: Setup) -> None:
    for prompt, recipes in setup.recipes.items():
        for recipe in recipes:
            try:
                doodles.parts(recipe)
            except (ValueError, TypeError, AttributeError) as error:  # The SVG reader raises all three.
                raise IllegalAction(Message("save-bad-doodle", prompt=repr(prompt))) from error


def _replayed(written_setup: Any, written_moves: Sequence[Any]) -> tuple[Setup, list[Move], Match]:
    setup = Setup.from_json(written_setup)
    moves = [Move.from_json(move, setup.game.actions) for move in written_moves]
    times = [0, *(move.timed.at_ms for move in moves), 2**53]
    if setup.human is None or times != sorted(times):
        raise IllegalAction(Message("save-out-of-order"))
    return setup, moves, Match(setup.game, setup.seed, [move.timed for move in moves])


def _result(written: str | None) -> Result | None:
    try:
        return codec.read(Result, json.loads(written), "A result") if written else None
    except ValueError:
        return None  # Opening the match says whether it is damaged too.
