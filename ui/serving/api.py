"""The calls that browser components make. Each takes a JSON object and answers with one.

They bypass Streamlit's reruns, which merge events and are too slow for a pen. Messages become text here.
"""

import json
import logging
import random
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from anyio import CapacityLimiter, to_thread
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from cards.decks import our_deck
from cards.text_files import BadFile
from engine import codec, scorekeeper
from engine.contract import IllegalAction, require
from engine.messages import Message, localised, message_of
from engine.standing import Sheet, Standing, standing
from models.errors import ModelUnavailable, Outdated
from models.notices import jobs_of
from table import registry, snapshots
from table.facts import Value
from table.lesson.lesson import Command
from table.player import OWNER, Player
from table.screen_records import Advice, Reveal, shown_card
from table.setup import Options
from table.storage.database import StorageError
from table.storage.saves import NoSuchMatch
from table.tasks import NotReady
from ui.classroom import teacher
from ui.lab import calls as lab_calls
from ui.lesson import calls as lesson_calls
from ui.lesson import planning
from ui.pictomania.sprint_calls import GlanceCall, sprint_glance, sprint_prompts
from ui.serving import practice_calls, review_calls, runtime, uploading
from ui.serving.calls import (
    Arrival,
    Json,
    Lobby,
    Nothing,
    Poll,
    Question,
    Signatures,
    Started,
    Status,
    StatusCall,
    SyncCall,
    Synced,
    Trouble,
    Wait,
)
from ui.serving.gate import limited_body
from ui.serving.language import language_of_request
from ui.serving.practice_calls import CoachCall, DailyCall, DrillCall
from ui.serving.review_calls import RetryCall
from ui.shelf import calls as shelf_calls

MAX_BODY = 2 * 2**20
_UNFINISHED_LISTED = 12
log = logging.getLogger(__name__)

Call = Callable[[Player, Json], Mapping[str, Any]]


def arrival(player: Player, asked: Json) -> Arrival:
    """Say how far the default model has come, if Pocket CLIP is playing until it is there."""
    first = runtime.parlour().first_start
    waiting = first.waiting_for if first else None
    if first is None or waiting is None:
        return {"coming": None, "canPlay": True, "mayRetry": bool(first and first.failed and player.is_owner)}
    coming: Wait = {"task": waiting.task, "share": waiting.share}
    return {"coming": coming, "canPlay": first.can_play, "mayRetry": False}


def status(player: Player, asked: Json) -> Status:
    parlour = runtime.parlour()
    if asked.get("retry"):
        parlour.retry()
    is_arriving = arrival(player, {})["coming"] is not None  # First, so that no news is missed in between.
    model = parlour.brains.model()
    troubles = [parlour.db.trouble, model.disk.trouble if model.disk else None]
    answer: Status = {
        "model": model.title,
        "note": model.note,
        "troubles": [trouble for trouble in troubles if trouble],
        "jobs": jobs_of(model, player.language),
        "learning": parlour.brains.learning,
        "arriving": is_arriving,
    }
    try:
        parlour.brains.knowledge(our_deck(), language=player.language)
    except NotReady as waiting:
        answer["wait"] = {"task": waiting.task, "share": waiting.share}
    answer["learning"] = parlour.brains.learning  # Asking in a new language sets the bots learning it.
    return answer


def lobby(player: Player, asked: Json) -> Lobby:
    deck, games, room = our_deck(), registry.game_types(), runtime.classroom()
    listers = {option.name: option.own_choices for game in games.values() for option in game.options}
    unfinished = [match for match in player.saves.listed() if match.result is None and match.game in games]
    return {
        "decks": [{"id": each.id, "title": each.title, "cards": len(each.cards)} for each in player.shelf.decks()],
        "topics": player.topic_sets(),
        "choices": {name: list(choices(player).items()) for name, choices in listers.items() if choices},
        "unfinished": [
            {"id": match.id, "game": match.game, "played": match.played, "result": None}
            for match in unfinished[:_UNFINISHED_LISTED]
        ],
        "fan": [shown_card(deck, place) for place in random.sample(range(len(deck.cards)), 5)],
        "trouble": player.db.trouble,
        "classAddress": runtime.class_addresses()[0] if room and player.is_owner else None,
        "classDeal": room.deal if room else "",
    }


def start(player: Player, asked: Json) -> Started:
    return {"match": runtime.parlour().start(player, Options.from_json(asked))}


def join_deal(player: Player, asked: Json) -> Started:
    """A class's link may be opened twice, and then leads back to the game that it started."""
    options = Options.from_json(asked)
    return {"match": player.saves.unfinished_with(options) or runtime.parlour().start(player, options)}


def sync(player: Player, asked: Json) -> Synced:
    """The sitting reads the events one by one, so that one which cannot be read holds up no other."""
    events = asked.get("events", [])
    require(isinstance(events, list), Message("call-events-no-list"))
    call = codec.read(Poll, {key: asked[key] for key in asked.keys() - {"events", "unfinished"}}, Message("what-call"))
    parlour = runtime.parlour()
    sitting = parlour.sitting(player, call.match)
    brains = parlour.brains_of_match(player, call.match)
    with sitting.lock:
        receipt = sitting.receive(brains, events, asked.get("unfinished"))
        changed = events or call.seen != len(sitting.table.moves)
        return {
            "refusals": receipt.refusals,
            "stale": receipt.stale,
            "clock": snapshots.clock(sitting),
            "coached": sitting.table.setup.coached,
            "snapshot": snapshots.snapshot(sitting, brains, call.seen, call.ink_as_events) if changed else None,
        }


def replay(player: Player, asked: Json) -> Reveal:
    question = codec.read(Question, asked, Message("what-call"))
    sitting = runtime.parlour().sitting(player, question.match)
    with sitting.lock:
        return snapshots.reveal(sitting, question.round)


def advice(player: Player, asked: Json) -> Advice:
    question, parlour = codec.read(Question, asked, Message("what-call")), runtime.parlour()
    sitting = parlour.sitting(player, question.match)
    brains = parlour.brains_of_match(player, question.match)
    with sitting.lock:
        sitting.exchange(brains, [])
        return snapshots.clue_check(sitting, brains, question.card, question.clue)


def _score(player: Player, asked: Json) -> scorekeeper.RoundPoints:
    return scorekeeper.score(asked, registry.scorers())


def _standing(player: Player, asked: Json) -> Standing:
    return standing(asked, {name: game.ending for name, game in registry.game_types().items() if game.ending})


SIGNATURES: Signatures = {
    "status": (status, StatusCall),
    "arrival": (arrival, Nothing),
    "lobby": (lobby, Nothing),
    "start": (start, dict[str, Value]),
    "deal": (join_deal, dict[str, Value]),
    "sync": (sync, SyncCall),
    "replay": (replay, Question),
    "advice": (advice, Question),
    "sprint": (sprint_prompts, Nothing),
    "glance": (sprint_glance, GlanceCall),
    "score": (_score, Json),
    "standing": (_standing, Sheet),
    "review": (review_calls.review, Question),
    "review-round": (review_calls.review_round, Question),
    "retry": (review_calls.retry, RetryCall),
    "retry-answer": (review_calls.answer_retry, RetryCall),
    "daily": (practice_calls.daily_state, DailyCall),
    "daily-answer": (practice_calls.answer_daily, DailyCall),
    "drill": (practice_calls.drill_state, DrillCall),
    "drill-answer": (practice_calls.answer_drill, DrillCall),
    "deck-cards": (practice_calls.deck_cards, CoachCall),
    "coach": (practice_calls.coach_clue, CoachCall),
    "progress": (practice_calls.progress, DailyCall),
    "results-table": (practice_calls.results_table, Nothing),
    **lab_calls.SIGNATURES,
    **shelf_calls.SIGNATURES,
    "discard": (uploading.discard_call, uploading.DiscardCall),
    "room": (teacher.room_call, teacher.RoomCall),
    "teach": (planning.teach_call, planning.TeachCall),
    "lesson-answers": (planning.answers_call, Nothing),
    "whereabouts": (lesson_calls.whereabouts_call, Nothing),
    "phone": (lesson_calls.phone_call, Nothing),
    "projector": (lesson_calls.projector_call, Nothing),
    "desk": (lesson_calls.desk_call, Nothing),
    "lesson-answer": (lesson_calls.answer_call, lesson_calls.AnswerCall),
    "lesson-command": (lesson_calls.command_call, Command),
}
CALLS: dict[str, Call] = {name: call for name, (call, _) in SIGNATURES.items()}
_EXPERIMENTS = {call for call, _ in lab_calls.EXPERIMENTS.values()}
_ASK_THE_MODEL = {practice_calls.coach_clue, advice, *_EXPERIMENTS}
"""The calls that would tell a student how the model answers a lesson's question."""


_EXPERIMENTS_LANE, _ANSWERS_LANE = CapacityLimiter(4), CapacityLimiter(16)


def _lane(call: Call, player: str) -> CapacityLimiter | None:
    """What a whole class asks of the model waits in a lane of its own, so that threads are left for the teacher."""
    if player == OWNER:
        return None
    if call is lesson_calls.answer_call:
        return _ANSWERS_LANE
    return _EXPERIMENTS_LANE if call in _EXPERIMENTS else None


def _answer(call: Call, player: str, language: str, body: bytes) -> tuple[Mapping[str, Any], int]:
    try:
        asked = json.loads(body)
    except (ValueError, RecursionError):
        asked = None
    if not isinstance(asked, dict):
        return Trouble(error=Message("call-no-object")), 400
    try:
        caller = runtime.parlour().player(player, language)
        if call in _ASK_THE_MODEL:
            lesson_calls.refuse_while_voting(caller)
        return call(caller, asked), 200
    except NotReady as waiting:
        return Trouble(wait={"task": waiting.task, "share": waiting.share}), 200
    except Outdated:
        return Trouble(outdated=True), 200
    except (IllegalAction, BadFile, NoSuchMatch) as error:
        return Trouble(error=message_of(error)), 200
    except (StorageError, ModelUnavailable) as error:
        return Trouble(error=message_of(error), retry=True, noModel=isinstance(error, ModelUnavailable)), 200
    except Exception:
        log.exception("A call failed.")
        return Trouble(error=Message("call-crashed"), retry=True, crashed=True), 500


def endpoint(call: Call) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        try:
            body = await limited_body(request, MAX_BODY)
        except ClientDisconnect:
            return Response(status_code=400)
        player, language = request.scope["player"], language_of_request(request)
        answer: Mapping[str, Any]
        if body is None:
            answer, code = Trouble(error=Message("call-too-large", megabytes=MAX_BODY // 2**20)), 413
        else:
            answer, code = await to_thread.run_sync(_answer, call, player, language, body, limiter=_lane(call, player))
        text = json.dumps(localised(answer, language), separators=(",", ":"))
        return Response(text, code, media_type="application/json")

    return respond
