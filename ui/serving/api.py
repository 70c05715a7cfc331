"""The calls that browser components make. Each takes a JSON object and answers with one.

They bypass Streamlit's reruns, which merge events and are too slow for a pen. An answer holds `wait` while the model
is getting ready, or `error` with a sentence. With `retry`, the same call may work later.
"""

import json
import logging
import random
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from cards.decks import our_deck
from cards.text_files import BadFile
from engine import codec, scorekeeper
from engine.contract import IllegalAction, require
from engine.pictomania_state import Points
from engine.standing import standing
from models.errors import ModelUnavailable, Outdated
from models.notices import jobs_of
from table import snapshots
from table.pictomania import sprint
from table.player import Player
from table.setup import Options
from table.storage.database import StorageError
from table.storage.saves import NoSuchMatch
from table.tasks import NotReady
from ui.serving import runtime
from ui.serving.assets import shown_card
from ui.serving.gate import limited_body

MAX_BODY = 2 * 2**20
log = logging.getLogger(__name__)

Json = dict[str, Any]
Call = Callable[[Player, Json], Json]


@dataclass(frozen=True)
class _Sync:
    match: str
    seen: int = -1
    """How many moves the screen already shows."""
    ink_as_events: bool = False


@dataclass(frozen=True)
class _Question:
    match: str
    round: int = 0
    card: int = 0
    clue: str = ""


@dataclass(frozen=True)
class _Sketch:
    prompt: str
    strokes: tuple[Points, ...]
    final: bool = False


def status(player: Player, asked: Json) -> Json:
    parlour = runtime.parlour()
    if asked.get("retry"):
        parlour.retry()
    model = parlour.brains.model()
    troubles = [parlour.db.trouble, model.disk and model.disk.trouble]
    answer: Json = {"model": model.title, "note": model.note, "troubles": [trouble for trouble in troubles if trouble]}
    answer |= {"jobs": jobs_of(model), "learning": parlour.brains.learning}
    try:
        parlour.brains.knowledge(our_deck())
    except NotReady as waiting:
        return answer | {"wait": {"task": waiting.task, "share": waiting.share}}
    return answer


def lobby(player: Player, asked: Json) -> Json:
    deck = our_deck()
    return {
        "decks": [{"id": each.id, "title": each.title, "cards": len(each.cards)} for each in player.shelf.decks()],
        "topics": player.topic_sets(),
        "unfinished": [asdict(match) for match in player.saves.listed() if match.result is None][:12],
        "fan": [shown_card(deck, place) for place in random.sample(range(len(deck.cards)), 5)],
        "trouble": player.db.trouble,
        "classAddress": runtime.class_addresses()[0] if runtime.classroom() and player.is_owner else None,
    }


def start(player: Player, asked: Json) -> Json:
    return {"match": runtime.parlour().start(player, codec.read(Options, asked, "The settings"))}


def join_deal(player: Player, asked: Json) -> Json:
    """A class's link may be opened twice, and then leads back to the game that it started."""
    options = codec.read(Options, asked, "The settings")
    return {"match": player.saves.unfinished_with(options) or runtime.parlour().start(player, options)}


def sync(player: Player, asked: Json) -> Json:
    """The sitting reads the events one by one, so that one which cannot be read holds up no other."""
    events = asked.get("events", [])
    require(isinstance(events, list), "The call cannot be read: its events must be a list.")
    call = codec.read(_Sync, {key: asked[key] for key in asked.keys() - {"events", "unfinished"}}, "The call")
    parlour = runtime.parlour()
    sitting = parlour.sitting(player, call.match)
    with sitting.lock:
        receipt = sitting.receive(parlour.brains, events, asked.get("unfinished"))
        changed = events or call.seen != len(sitting.table.moves)
        return asdict(receipt) | {
            "clock": snapshots.clock(sitting),
            "coached": sitting.table.setup.coached,
            "snapshot": snapshots.snapshot(sitting, parlour.brains, call.seen, call.ink_as_events) if changed else None,
        }


def replay(player: Player, asked: Json) -> Json:
    question = codec.read(_Question, asked, "The call")
    sitting = runtime.parlour().sitting(player, question.match)
    with sitting.lock:
        return snapshots.reveal(sitting, question.round)


def advice(player: Player, asked: Json) -> Json:
    question, parlour = codec.read(_Question, asked, "The call"), runtime.parlour()
    sitting = parlour.sitting(player, question.match)
    with sitting.lock:
        sitting.exchange(parlour.brains, [])
        return snapshots.clue_check(sitting, parlour.brains, question.card, question.clue)


def sprint_prompts(player: Player, asked: Json) -> Json:
    title = runtime.parlour().brains.drawing_model().title
    player.profile.note_sprint_start()
    return {"prompts": sprint.choose_prompts(player.profile), "seconds": sprint.SECONDS, "model": title}


def sprint_glance(player: Player, asked: Json) -> Json:
    sketch = codec.read(_Sketch, asked, "The drawing")
    pen = None if sketch.final else f"sprint {player.id}"
    model = runtime.parlour().brains.model()
    glance = sprint.glance(model, sketch.prompt, sketch.strokes, pen)
    if sketch.final and not model.reads_drawings:  # That setting tests the model, and not the player.
        player.profile.note_drawing("sprint", sketch.prompt, float(glance.named))
    return asdict(glance)


CALLS: dict[str, Call] = {
    "status": status,
    "lobby": lobby,
    "start": start,
    "deal": join_deal,
    "sync": sync,
    "replay": replay,
    "advice": advice,
    "sprint": sprint_prompts,
    "glance": sprint_glance,
    "score": lambda player, asked: scorekeeper.score(asked),
    "standing": lambda player, asked: standing(asked),
}


def _answer(call: Call, player: str, body: bytes) -> tuple[Json, int]:
    try:
        asked = json.loads(body)
    except (ValueError, RecursionError):
        asked = None
    if not isinstance(asked, dict):
        return {"error": "A call must be one JSON object."}, 400
    try:
        return call(runtime.parlour().player(player), asked), 200
    except NotReady as waiting:
        return {"wait": {"task": waiting.task, "share": waiting.share}}, 200
    except Outdated:
        return {"outdated": True}, 200
    except (IllegalAction, BadFile, NoSuchMatch) as error:
        return {"error": str(error)}, 200
    except (StorageError, ModelUnavailable) as error:
        return {"error": str(error), "retry": True, "noModel": isinstance(error, ModelUnavailable)}, 200
    except Exception:
        log.exception("A call failed.")
        return {
            "error": "Something went wrong on the server. Your game is saved up to the last move.",
            "retry": True,
            "crashed": True,
        }, 500


def endpoint(call: Call) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        try:
            body = await limited_body(request, MAX_BODY)
        except ClientDisconnect:
            return Response(status_code=400)
        if body is None:
            answer, code = {"error": f"A call can hold {MAX_BODY // 2**20} MB at most."}, 413
        else:
            answer, code = await run_in_threadpool(_answer, call, request.scope["player"], body)
        return Response(json.dumps(answer, separators=(",", ":")), code, media_type="application/json")

    return respond
