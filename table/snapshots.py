"""What a game's screen is sent. It is built from the player's view and from finished rounds, and nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, cast

from engine.contract import require
from engine.dixit import MAX_CLUE
from engine.messages import Message
from models.model import Model
from models.notices import notice
from table.brains import Brains
from table.screen_records import PLAYER_FACE as PLAYER_FACE
from table.screen_records import Advice, Clock, Moment, Reveal, Snapshot, shown_award, shown_seats
from table.sitting import Sitting

Json = dict[str, Any]


def plain_reveal(sitting: Sitting[Any], number: int) -> Reveal:
    return {"round": number, "awards": [shown_award(award) for award in sitting.view.history[number].awards]}


@dataclass(frozen=True)
class Snapshots:
    """A game's own part of what its screen is sent. Each function returns a `TypedDict`."""

    in_play: Callable[[Sitting[Any], Model, int], Mapping[str, object]]
    """What is added to a `Snapshot`. It is given the number of moves that the screen already shows."""
    reveal: Callable[[Sitting[Any], int], Reveal] = plain_reveal
    moments: Callable[[Sitting[Any]], list[Moment]] | None = None
    changes: Callable[[Sitting[Any], int], Mapping[str, object]] | None = None
    """As `in_play`, for a screen that asks for only what it has not seen."""
    clock: Callable[[Sitting[Any]], Clock | None] | None = None
    advice: Callable[[Sitting[Any], int, str], Advice] | None = None
    """What the coach says of a card and a clue."""


def _of(sitting: Sitting) -> Snapshots:
    return sitting.table.setup.game_type.snapshots


def clock(sitting: Sitting) -> Clock | None:
    game_clock = _of(sitting).clock
    return game_clock(sitting) if game_clock else None


def reveal(sitting: Sitting, number: int) -> Reveal:
    require(0 <= number < len(sitting.view.history), Message("round-not-played"))
    return _of(sitting).reveal(sitting, number)


def snapshot(sitting: Sitting, brains: Brains, seen: int, ink_as_events: bool = False) -> Snapshot:
    """With `ink_as_events`, drawing boards come as what has changed since `seen`, however full they are."""
    table, view, outcome, game = sitting.table, sitting.view, sitting.table.match.outcome, _of(sitting)
    common: Snapshot = {
        "moves": len(table.moves),
        "stage": table.match.stage,
        "phase": table.phase,
        "round": table.round,
        "lastTurn": table.setup.game.is_last_turn(table.round, view.scores),
        "you": sitting.seat,
        "seats": shown_seats(table.setup),
        "sides": table.setup.side_names,
        "scores": view.scores,
        "options": table.setup.options.to_json(),
        "coached": table.setup.coached,
        "played": len(view.history),
        "reveal": reveal(sitting, table.round) if table.phase == "reveal" else None,
    }
    if outcome:
        common.update({"winners": outcome.winners, "moments": game.moments(sitting) if game.moments else []})
        return common
    model = brains.model()
    common.update({"model": table.credit(model), "note": model.note})
    own = game.changes(sitting, seen) if ink_as_events and game.changes else game.in_play(sitting, model, seen)
    return cast(Snapshot, {**common, **own})


def clue_check(sitting: Sitting, brains: Brains, card: int, clue: str) -> Advice:
    """Say whether the model can read a clue and, in a coached game, how the clue is likely to fare."""
    require(len(clue) <= MAX_CLUE, Message("dixit-clue-too-long", most=MAX_CLUE))
    model, coach = sitting.table.clue_model(brains.model()), _of(sitting).advice
    if not clue.strip():
        return {"notice": None}
    advice = coach(sitting, card, clue) if coach and sitting.table.setup.coached else Advice()
    return advice | Advice(notice=notice(model.encoder, clue))
