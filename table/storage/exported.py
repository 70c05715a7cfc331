"""The file that holds one exported match."""

import json
import math
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from cards import doodles
from cards.text_files import BadFile, decode
from engine.contract import IllegalAction
from engine.match import Match
from engine.messages import Message, message_of
from table.setup import Setup
from table.storage.moves import MAX_MOVES, Move

FORMAT, VERSION = "clip-parlour-match", 1
MAX_EXPORT = 32 * 2**20
_STAMP = "%Y-%m-%d-%H%M"
_EARLIEST = 1e9


@dataclass(frozen=True)
class Exported:
    setup: Setup
    moves: list[Move]
    match: Match
    began: float
    played: float


def file_name(game: str, played: float) -> str:
    return f"{game}-{datetime.fromtimestamp(played):{_STAMP}}.json"


def written(setup: Setup, moves: Sequence[Move], began: float, played: float) -> str:
    whole = {
        "format": FORMAT,
        "version": VERSION,
        "began": began,
        "played": played,
        "setup": setup.to_json(),
        "moves": [move.to_json() for move in moves],
    }
    return json.dumps(whole, ensure_ascii=False)


def replayed(written_setup: Any, written_moves: Sequence[Any]) -> tuple[Setup, list[Move], Match]:
    setup = Setup.from_json(written_setup)
    moves = [Move.from_json(move, setup.game.actions) for move in written_moves]
    times = [0, *(move.timed.at_ms for move in moves), 2**53]
    if setup.human is None or times != sorted(times):
        raise IllegalAction(Message("save-out-of-order"))
    return setup, moves, Match(setup.game, setup.seed, [move.timed for move in moves])


def _check_recipes(setup: Setup) -> None:
    for prompt, recipes in setup.recipes.items():
        for recipe in recipes:
            try:
                doodles.parts(recipe)
            except (ValueError, TypeError, AttributeError) as error:  # The SVG reader raises all three.
                raise IllegalAction(Message("save-bad-doodle", prompt=repr(prompt))) from error


def _finite(number: str) -> float:
    """Python reads NaN and 1e999 as numbers, but no browser could be sent them."""
    if not math.isfinite(value := float(number)):
        raise IllegalAction(Message("save-bad-number", number=number[:20]))
    return value


def _date(value: Any, latest: float) -> float | None:
    return min(float(value), latest) if isinstance(value, int | float) and _EARLIEST < value < 1e11 else None


def _played(whole: dict[str, Any], name: str) -> float:
    """Older exports hold no date, but the name that they were given does."""
    in_name, now = None, time.time()
    if stamp := re.search(r"\d{4}-\d\d-\d\d-\d{4}", name):
        with suppress(ValueError, OverflowError, OSError):
            in_name = datetime.strptime(stamp[0], _STAMP).timestamp()
    return _date(whole.get("played"), now) or _date(in_name, now) or now


def _parsed(data: bytes, name: str) -> dict[str, Any]:
    try:
        whole = json.loads(decode(data, name), parse_float=_finite, parse_constant=_finite)
        ours = whole["format"] == FORMAT and "setup" in whole and isinstance(whole["moves"], list)
        newer = whole["version"] > VERSION
    except IllegalAction:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        ours = False
    if not ours:
        raise BadFile(Message("save-not-ours", name=name))
    if newer:
        raise BadFile(Message("save-newer", name=name))
    if len(whole["moves"]) > MAX_MOVES:
        raise IllegalAction(Message("too-many-moves", most=MAX_MOVES))
    return dict(whole)


def read_exported(data: bytes, name: str) -> Exported:
    """Replay the match by the rules, or raise `BadFile`."""
    if len(data) > MAX_EXPORT:
        raise BadFile(Message("file-too-large", name=name, megabytes=MAX_EXPORT // 2**20))
    try:
        whole = _parsed(data, name)
        setup, moves, match = replayed(whole["setup"], whole["moves"])
        _check_recipes(setup)
    except IllegalAction as error:
        raise BadFile(Message("save-cannot-replay", name=name, cause=message_of(error))) from error
    played = _played(whole, name)
    return Exported(setup, moves, match, _date(whole.get("began"), played) or played, played)
