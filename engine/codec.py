"""Games and actions as JSON values. Saved matches and events from the browser are both checked here."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from engine.contract import Action, IllegalAction, Next
from engine.dixit import VARIANTS, Dixit
from engine.dixit_state import Add, Tell, Vote
from engine.pictomania import Pictomania
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Draw, Erase, Start, Stop, TakeBonus

Record = TypeVar("Record")

GAMES: dict[str, type[Dixit] | type[Pictomania]] = {**VARIANTS, Pictomania.name: Pictomania}
ACTIONS: dict[str, type[Action]] = {
    "tell": Tell,
    "add": Add,
    "vote": Vote,
    "start": Start,
    "draw": Draw,
    "erase": Erase,
    "guess": Guess,
    "bonus": TakeBonus,
    "stop": Stop,
    "next": Next,
}
_NAMES = {kind: name for name, kind in ACTIONS.items()}
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def read(kind: type[Record], value: Any, what: str) -> Record:
    """Build a dataclass from a JSON value, converting no types. Unknown keys are ignored."""
    try:
        return _adapter(kind).validate_json(to_json(value), strict=True)
    except PydanticSerializationError as error:
        raise IllegalAction(f"{what} cannot be read: it holds broken text or is nested too deeply.") from error
    except ValidationError as error:
        first = error.errors()[0]
        if isinstance(cause := first.get("ctx", {}).get("error"), IllegalAction):
            raise cause from error
        place = ".".join(map(str, first["loc"]))
        raise IllegalAction(f"{what} cannot be read: {f'{place}: ' if place else ''}{first['msg'].lower()}.") from error


def _kind(kinds: dict[str, Any], value: Any, key: str) -> Any:
    name = value.get(key) if isinstance(value, dict) else None
    if not isinstance(name, str) or name not in kinds:
        raise IllegalAction(f'"{key}" must be one of: {", ".join(kinds)}.')
    return kinds[name]


def action_to_json(action: Action) -> dict[str, Any]:
    return {"do": _NAMES[type(action)], **vars(action)}


def action_from_json(value: Any) -> Action:
    return read(_kind(ACTIONS, value, "do"), value, "That action")


def game_to_json(game: Dixit | Pictomania) -> dict[str, Any]:
    return {"game": game.name, **asdict(game)}


def game_from_json(value: Any) -> Dixit | Pictomania:
    return read(_kind(GAMES, value, "game"), value, "The game's settings")
