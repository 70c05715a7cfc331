"""The calls of a running lesson. A student can only look and answer; the rest is the teacher's."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from engine import codec
from engine.contract import IllegalAction, require
from engine.messages import Message, message_of
from table.lesson import views
from table.lesson.activity import Given
from table.lesson.lesson import Command, Lesson
from table.lesson.screen_records import DeskView, PhoneView, ProjectorView
from table.parlour import LESSON
from table.player import Player
from table.supplies import PlayerSupplies
from ui.classroom.teacher import Invitation, invitation
from ui.lesson import news
from ui.serving import runtime
from ui.serving.calls import Json

_NOBODY = "lesson"
"""The bots of a lesson play with this player, of whom they remember nothing."""


@dataclass(frozen=True)
class AnswerCall:
    question: str
    given: Given


class Phone(TypedDict):
    lesson: PhoneView | None
    keptOut: str | None


class Projector(TypedDict):
    lesson: ProjectorView | None
    invitation: Invitation | None


class Desk(TypedDict):
    lesson: DeskView | None


class Done(TypedDict):
    done: bool


class Whereabouts(TypedDict):
    lessonIsLive: bool


def supplies(caller: Player) -> PlayerSupplies:
    parlour, lesson = runtime.parlour(), runtime.lessons().lesson
    brains = parlour.brains_of(f"{LESSON}{lesson.progress.seed}") if lesson else parlour.brains
    return PlayerSupplies(parlour.player(_NOBODY, caller.language), brains)


def require_teacher(player: Player) -> None:
    require(player.is_owner, Message("teacher-only-lesson"))


def running_lesson() -> Lesson:
    if (lesson := runtime.lessons().lesson) is None:
        raise IllegalAction(Message("lesson-none"))
    return lesson


def refuse_while_voting(player: Player) -> None:
    """A student must not ask the model for its answer to the question that the class is voting on."""
    if not player.is_owner and (lesson := runtime.lessons().lesson):
        is_voting = lesson.question and lesson.scene.get("asks") == "choice" and not lesson.progress.tool
        require(not is_voting, Message("lesson-vote-first"))


def whereabouts_call(player: Player, asked: Json) -> Whereabouts:
    return {"lessonIsLive": runtime.lessons().is_live}


def phone_call(player: Player, asked: Json) -> Phone:
    lesson = runtime.lessons().lesson
    if lesson is None or player.is_owner:
        return {"lesson": None, "keptOut": None}
    with lesson.lock:
        if lesson.progress.ended and player.id not in lesson.students:
            return {"lesson": None, "keptOut": None}
        if player.id not in lesson.last_heard:
            news.announce(teacher_only=True)
        try:
            return {"lesson": views.for_phone(lesson, lesson.attend(player.id)), "keptOut": None}
        except IllegalAction as refusal:
            return {"lesson": None, "keptOut": message_of(refusal)}


def answer_call(player: Player, asked: Json) -> Done:
    call = codec.read(AnswerCall, asked, Message("what-call"))
    running_lesson().answer(player.id, call.question, call.given, supplies(player))
    news.announce(teacher_only=True)
    return {"done": True}


def projector_call(player: Player, asked: Json) -> Projector:
    require_teacher(player)
    lesson, room = runtime.lessons().lesson, runtime.classroom()
    if lesson is None:
        return {"lesson": None, "invitation": None}
    with lesson.lock:
        view = views.for_projector(lesson)
    return {"lesson": view, "invitation": invitation(room) if room else None}


def desk_call(player: Player, asked: Json) -> Desk:
    require_teacher(player)
    if (lesson := runtime.lessons().lesson) is None:
        return {"lesson": None}
    with lesson.lock:
        return {"lesson": views.for_desk(lesson)}


def command_call(player: Player, asked: Json) -> Done:
    require_teacher(player)
    command = codec.read(Command, asked, Message("what-call"))
    lesson = running_lesson()
    scene = lesson.scene
    lesson.obey(command, supplies(player))
    news.announce(teacher_only=command.do in ("hands", "show", "hide") and lesson.scene == scene)
    return {"done": True}
