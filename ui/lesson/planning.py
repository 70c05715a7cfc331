"""The calls of the Teach page: choosing, copying and adding lessons, and what to do with one's answers afterwards."""

from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

from cards.text_files import BadFile
from engine import codec
from engine.messages import Message, message_of
from table.lesson import views
from table.lesson.library import LessonFile
from table.lesson.plan import MOST_BYTES
from table.player import Player
from ui.classroom.teacher import qr_code
from ui.exports import as_csv
from ui.lesson import news
from ui.lesson.calls import require_teacher, running_lesson, supplies
from ui.serving import runtime
from ui.serving.calls import Json
from ui.serving.practice_calls import Csv


@dataclass(frozen=True)
class TeachCall:
    do: Literal["list", "start", "add", "delete", "erase"] = "list"
    id: str = ""
    """Of a lesson's file, of an upload, or of the running lesson."""


class PlannedStep(TypedDict):
    title: str
    minutes: float
    notes: str


class ListedLesson(TypedDict):
    id: str
    fileName: str
    isOwn: bool
    title: str
    about: str
    minutes: float
    steps: list[PlannedStep]
    text: str
    fault: str | None


class RunningLesson(TypedDict):
    id: str
    title: str
    ended: bool
    students: int
    answers: int


class Teaching(TypedDict):
    lessons: list[ListedLesson]
    running: RunningLesson | None
    deskQr: str | None
    """It lets the teacher's own phone in. Without a classroom there is none."""
    trouble: str | None


def _listed(file: LessonFile) -> ListedLesson:
    listed: ListedLesson = {
        "id": file.id,
        "fileName": file.file.name,
        "isOwn": file.is_own,
        "title": file.file.name,
        "about": "",
        "minutes": 0,
        "steps": [],
        "text": "",
        "fault": None,
    }
    try:
        listed["text"], plan = file.text(), file.plan()
    except BadFile as error:
        return listed | {"fault": message_of(error)}
    steps: list[PlannedStep] = [
        {"title": each.title, "minutes": each.minutes, "notes": each.notes} for each in plan.steps
    ]
    return listed | {"title": plan.title, "about": plan.about, "minutes": plan.minutes, "steps": steps}


def _running() -> RunningLesson | None:
    if (lesson := runtime.lessons().lesson) is None:
        return None
    return {
        "id": str(lesson.progress.seed),
        "title": lesson.plan.title,
        "ended": lesson.progress.ended,
        "students": len(lesson.students),
        "answers": len(lesson.answers),
    }


def _add(player: Player, upload_id: str) -> None:
    upload = player.uploads.find(upload_id)
    try:
        runtime.lessons().library.add(upload.read(MOST_BYTES), upload.name)
    finally:
        player.uploads.discard(upload_id)


def teach_call(player: Player, asked: Json) -> Teaching:
    require_teacher(player)
    call, host, room = codec.read(TeachCall, asked, Message("what-call")), runtime.lessons(), runtime.classroom()
    match call.do:
        case "start":
            host.start(call.id, supplies(player))
            news.announce()
        case "erase" if (running := _running()) and running["id"] == call.id:  # An old tab must not erase a new one.
            host.erase()
            news.announce()
        case "add":
            _add(player, call.id)
        case "delete":
            host.library.delete(call.id)
    return {
        "lessons": [_listed(file) for file in host.library.files(player.language)],
        "running": _running(),
        "deskQr": qr_code(f"{runtime.class_addresses()[0]}/join?teacher={room.teacher_key}&onward=/desk")
        if room
        else None,
        "trouble": host.trouble,
    }


def answers_call(player: Player, asked: Json) -> Csv:
    require_teacher(player)
    lesson = running_lesson()
    with lesson.lock:
        return {"csv": as_csv(views.answer_rows(lesson), player.language).decode()}
