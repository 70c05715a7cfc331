"""Every game is one `GameType`. Shared code asks that record or the game's table, and never the game's name."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine.contract import IllegalAction
from engine.messages import Message

if TYPE_CHECKING:
    from engine.contract import Game, Seat
    from engine.match import Match
    from engine.scorekeeper import Scorer
    from engine.standing import Ending
    from table.facts import Facts, Option, Page
    from table.reviews import Reviews
    from table.setup import Options, Setup
    from table.snapshots import Snapshots
    from table.supplies import Supplies
    from table.table import Table

_GAME_MODULES = ("table.dixit.game", "table.pictomania.game")
"""Each one lists its records in `GAME_TYPES`. They build on the shared code, so they are imported on first use."""


@dataclass(frozen=True)
class GameType:
    rules: type[Game[Any]]
    options: tuple[Option, ...]
    """What a player may choose besides the number of players and the bots' skill."""
    set_up: Callable[[Options, int, Supplies | None], Setup]
    """Deals a match from the options and a seed. Without a player's supplies, bots take every seat."""
    table: type[Table[Any]]
    bot: Callable[..., Any]
    """Makes the player of one seat. The table calls it with a `Bot` and whatever else it needs."""
    snapshots: Snapshots
    scorer: Scorer
    """Scores a round that was played with the real box."""
    facts: Facts
    ending: Ending | None = None
    """Tells the scorekeeper when the game is over."""
    has_clues: bool = False
    count_stories: Callable[[Match[Any], Seat], tuple[int, int]] | None = None
    """Returns how many clues a seat gave for a card, and how many of those some found but not all."""
    reviews: Reviews | None = None
    why: str | None = None
    """The `module:function` that shows a bot's decision on the Why? page. It is named, as pages lie above tables."""

    @property
    def name(self) -> str:
        return self.rules.name


@cache
def _registered() -> dict[str, GameType]:
    return {each.name: each for module in _GAME_MODULES for each in import_module(module).GAME_TYPES}


def game_types() -> Mapping[str, GameType]:
    return _registered()


def game_type(name: str) -> GameType:
    if name not in game_types():
        raise IllegalAction(Message("option-not-among", option="game", choices=", ".join(game_types())))
    return game_types()[name]


def register(game: GameType) -> None:
    """Add a game that lives outside this package. Do so before the server starts."""
    if game.name in game_types():
        raise ValueError(f"There is a game called {game.name!r} already.")
    _registered()[game.name] = game


def unregister(name: str) -> None:
    del _registered()[name]


def scorers() -> dict[str, Scorer]:
    return {name: game.scorer for name, game in game_types().items()}


def pages() -> list[Page]:
    return list(dict.fromkeys(game.facts.page for game in game_types().values()))
