"""What a game's screen is sent. It is built from the player's view and from finished rounds, and nothing else."""

from dataclasses import asdict
from typing import Any

from engine.contract import require
from engine.dixit import MAX_CLUE
from models.notices import notice
from table.brains import Brains
from table.dixit import coach
from table.dixit import snapshot as dixit_snapshot
from table.dixit.table import DixitTable
from table.pictomania import snapshot as pictomania_snapshot
from table.pictomania.table import PictomaniaTable
from table.sitting import Sitting
from ui.serving.assets import shown_card

PLAYER_FACE = "1F642"

Json = dict[str, Any]


def clock(sitting: Sitting) -> Json | None:
    table = sitting.table
    if not isinstance(table, PictomaniaTable) or table.phase != "play":
        return None
    return {
        "now": table.clock - table.began,
        "lastCall": None if table.untimed else table.last_call,
        "paused": sitting.paused,
    }


def reveal(sitting: Sitting, number: int) -> Json:
    history = sitting.view.history
    require(0 <= number < len(history), "That round has not been played yet.")
    game = dixit_snapshot if isinstance(sitting.table, DixitTable) else pictomania_snapshot
    return game.reveal(sitting, number)


def snapshot(sitting: Sitting, brains: Brains, seen: int, ink_as_events: bool = False) -> Json:
    """With `ink_as_events`, Pictomania's boards come as what has changed since `seen`, however full they are."""
    table, view, outcome = sitting.table, sitting.view, sitting.table.match.outcome
    seats = [
        {"name": name, "face": bot.face if bot else PLAYER_FACE, "character": bot.character.name if bot else ""}
        for name, bot in zip(table.setup.names, map(table.bots.get, range(len(table.setup.bots))), strict=True)
    ]
    common = {
        "moves": len(table.moves),
        "stage": table.match.stage,
        "phase": table.phase,
        "round": table.round,
        "you": sitting.seat,
        "seats": seats,
        "sides": table.setup.side_names,
        "scores": view.scores,
        "options": asdict(table.setup.options),
        "coached": table.setup.coached,
        "played": len(view.history),
        "reveal": reveal(sitting, table.round) if table.phase == "reveal" else None,
    }
    game = dixit_snapshot if isinstance(table, DixitTable) else pictomania_snapshot
    if outcome:
        return common | {"winners": outcome.winners, "moments": game.moments(sitting)}
    model = brains.model()
    common |= {"model": table.credit(model), "note": model.note}
    if ink_as_events and isinstance(table, PictomaniaTable):
        return common | pictomania_snapshot.in_play_with_ink(sitting, seen)
    return common | game.in_play(sitting, model, seen)


def clue_check(sitting: Sitting, brains: Brains, card: int, clue: str) -> Json:
    """Say whether the model can read a clue and, in a coached game, how the clue is likely to fare."""
    table, view = sitting.table, sitting.view
    require(len(clue) <= MAX_CLUE, f"A clue can have {MAX_CLUE:,} characters at most.")
    model = table.clue_model(brains.model())
    answer: Json = {"notice": notice(model.encoder, clue) if clue.strip() else None}
    if (
        isinstance(table, DixitTable)
        and table.setup.coached
        and table.phase == "tell"
        and card in view.hand
        and clue.strip()
    ):
        advice = coach.try_clue(table.reader, table.game, card, clue, view.hand, list(table.bots.values()))
        decoys = [shown_card(sitting.deck, decoy) for decoy, _ in advice.decoys]
        answer |= {"forecast": asdict(advice.forecast), "verdict": advice.verdict, "decoys": decoys}
    return answer
