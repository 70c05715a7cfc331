"""One player's matches: saved move by move, listed, exported and imported."""

import json
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from engine import codec
from engine.contract import Game
from engine.messages import Message, message_of
from table.registry import game_types
from table.results import Result, result_of
from table.setup import Options, Setup
from table.storage import exported
from table.storage.bookmark import Bookmark
from table.storage.database import Database, StorageError
from table.storage.moves import Move

FORMAT, VERSION, MAX_EXPORT = exported.FORMAT, exported.VERSION, exported.MAX_EXPORT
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
            return exported.replayed(json.loads(found[0][0]), moves)[:2]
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
            for name in (self._bookmark_name(match_id), self._model_name(match_id)):
                self.db.run("DELETE FROM settings WHERE name = ?", name)

    def _model_name(self, match_id: str) -> str:
        return f"model {self.player} {match_id}"

    def model_of(self, match_id: str) -> str | None:
        """Return the name of the model that stood in for the default when the match began."""
        return self.db.setting(self._model_name(match_id))

    def keep_model(self, match_id: str, name: str) -> None:
        self.db.set(self._model_name(match_id), name)

    def options(self, match_id: str) -> Options | None:
        """Return None for a damaged match. Opening it says so."""
        with suppress(ValueError, LookupError, TypeError):
            found = self.db.run("SELECT setup FROM matches WHERE id = ? AND player = ?", match_id, self.player)
            return Options.from_json(json.loads(found[0][0])["options"])
        return None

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
        ((began, played),) = self.db.run("SELECT began, played FROM matches WHERE id = ?", match_id)
        return exported.written(setup, moves, began, played)

    def take_in(self, data: bytes, name: str) -> str:
        """Import an exported match, after replaying it by the rules, and return its id."""
        return self.add(exported.read_exported(data, name))

    def holding(self, game: exported.Exported) -> str | None:
        """Return the id of the match that is this one, or that has gone on from it."""
        query = "SELECT id FROM matches WHERE player = ? AND game = ? AND instr(setup, ?)"
        for (match_id,) in self.db.run(query, self.player, game.setup.options.game, f'"seed": {game.setup.seed},'):
            with suppress(StorageError):  # An import may well be meant to replace a damaged match.
                setup, moves = self.load(match_id)
                same_moves = [move.timed for move in moves[: len(game.moves)]] == game.match.log
                if same_moves and replace(setup, coached=game.setup.coached) == game.setup:
                    return str(match_id)
        return None

    def add(self, game: exported.Exported) -> str:
        """The match keeps its own dates. One that is here already is not added again."""
        with self.db.transaction():
            if match_id := self.holding(game):
                return match_id
            match_id = self.create(game.setup)
            self.append(match_id, 0, game.moves, result_of(game.setup, game.match))
            self.db.run("UPDATE matches SET began = ?, played = ? WHERE id = ?", game.began, game.played, match_id)
        return match_id


def _result(written: str | None) -> Result | None:
    try:
        return codec.read(Result, json.loads(written), "A result") if written else None
    except ValueError:
        return None  # Opening the match says whether it is damaged too.
