"""Games and actions as JSON values. Saved matches and events from the browser are both checked here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from functools import cache
from typing import Any, TypeVar, overload

from pydantic import TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from engine.contract import Action, Game, IllegalAction, Next
from engine.dixit import VARIANTS, Dixit
from engine.dixit_state import Add, Tell, Vote
from engine.messages import Message
from engine.pictomania import Pictomania
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Draw, Erase, Start, Stop, TakeBonus

Record = TypeVar("Record")

GAMES: dict[str, type[Dixit] | type[Pictomania]] = {**VARIANTS, Pictomania.name: Pictomania}
"""The games of this package, for programs that use the engine alone. The app asks `table.registry`."""
ACTIONS: dict[str, type[Action]] = {
    kind.verb: kind for kind in (Tell, Add, Vote, Start, Draw, Erase, Guess, TakeBonus, Stop, Next)
}
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def read(kind: type[Record], value: Any, what: str) -> Record:
    """Build a dataclass from a JSON value, converting no types. Unknown keys are ignored."""
    try:
        return _adapter(kind).validate_json(to_json(value), strict=True)
    except PydanticSerializationError as error:
        raise IllegalAction(Message("unreadable-text", what=what)) from error
    except ValidationError as error:
        first = error.errors()[0]
        if isinstance(cause := first.get("ctx", {}).get("error"), IllegalAction):
            raise cause from error
        place = ".".join(map(str, first["loc"]))
        fault = f"{place}: {first['msg'].lower()}" if place else first["msg"].lower()
        raise IllegalAction(Message("unreadable", what=what, cause=fault)) from error


def kind_named(kinds: Mapping[str, Record], value: Any, key: str) -> Record:
    """Return the one of `kinds` that a JSON object names under `key`."""
    name = value.get(key) if isinstance(value, dict) else None
    if not isinstance(name, str) or name not in kinds:
        raise IllegalAction(Message("must-be-one-of", key=key, choices=", ".join(kinds)))
    return kinds[name]


def action_to_json(action: Action) -> dict[str, Any]:
    return {"do": action.verb, **vars(action)}


def action_from_json(value: Any, actions: Iterable[type[Action]] = ()) -> Action:
    """`actions` are those of the game in play. Without them, any of `ACTIONS` is read."""
    kinds = {kind.verb: kind for kind in actions} or ACTIONS
    return read(kind_named(kinds, value, "do"), value, Message("what-action"))


def game_to_json(game: Game[Any]) -> dict[str, Any]:
    return {"game": game.name, **asdict(game)}


@overload
def game_from_json(value: Any) -> Dixit | Pictomania: ...


@overload
def game_from_json(value: Any, games: Mapping[str, type[Game[Any]]]) -> Game[Any]: ...


def game_from_json(value: Any, games: Mapping[str, type[Game[Any]]] = GAMES) -> Game[Any]:
    return read(kind_named(games, value, "game"), value, Message("what-rules"))
