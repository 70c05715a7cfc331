"""What each screen may see of a lesson. The caller holds the lesson's lock."""

import time
from datetime import datetime

from cards.wordings import shown_prompt
from engine.messages import Message
from table.lesson.lesson import Lesson
from table.lesson.machine_vote import CLASS_FACE, MachineVote, running_score
from table.lesson.plan import TOOLS
from table.lesson.screen_records import DeskView, Entry, LessonState, OwnAnswer, PhoneView, ProjectorView, Scene
from table.lesson.store import Answer, Student

_AWAY_SECONDS = 45
_MARKS: dict[bool | None, str] = {True: Message("csv-right"), False: Message("csv-wrong")}


def _scene(lesson: Lesson) -> Scene:
    progress = lesson.progress
    if progress.ended:
        scores = running_score(lesson.states, -1) if any("won" in each for each in lesson.states.values()) else []
        return {"lead": Message("lesson-over"), "scores": scores}
    if progress.tool:
        return {"tool": {"name": progress.tool, "onPhones": True, "card": "", "phrases": ()}}
    if isinstance(lesson.activity, MachineVote):
        return lesson.scene | {"scores": running_score(lesson.states, progress.step)}
    return lesson.scene


def _state(lesson: Lesson) -> LessonState:
    return {
        "title": lesson.plan.title,
        "step": lesson.progress.step,
        "steps": len(lesson.plan.steps),
        "stepTitle": lesson.activity.step.title,
        "position": lesson.position,
        "question": lesson.question,
        "paused": lesson.progress.paused,
        "ended": lesson.progress.ended,
        "scene": _scene(lesson),
    }


def _own_answer(lesson: Lesson, student: Student) -> OwnAnswer | None:
    for answer in lesson.answers_to(lesson.activity.last_question):
        if answer.player == student.player and not lesson.progress.ended:
            return {
                "choice": answer.details.get("choice"),
                "text": answer.text,
                "strokes": answer.details.get("strokes"),
                "result": lesson.activity.result_of(answer),
            }
    return None


def for_phone(lesson: Lesson, student: Student) -> PhoneView:
    return {**_state(lesson), "name": student.name, "face": student.face, "own": _own_answer(lesson, student)}


def _entry(lesson: Lesson, answer: Answer) -> Entry:
    student = lesson.students.get(answer.player)
    return {
        "id": answer.id,
        "name": student.name if student else Message("lesson-the-class"),
        "face": student.face if student else CLASS_FACE,
        "text": answer.text,
        "result": lesson.activity.result_of(answer),
        "succeeded": answer.details.get("succeeded", False),
        "strokes": answer.details.get("strokes"),
        "odds": answer.details.get("odds"),
        "guesses": [shown_prompt(guess) for guess in answer.details.get("guesses", [])],
        "shown": answer.shown,
    }


def _made(lesson: Lesson) -> list[Answer]:
    """Return what has been typed or drawn, and may now be shown or hidden."""
    answers = lesson.answers_to(lesson.activity.moderated_question) if lesson.question else []
    return [answer for answer in answers if "choice" not in answer.details]


def _next_label(lesson: Lesson) -> str:
    if lesson.progress.ended:
        return ""
    is_last = lesson.progress.step + 1 == len(lesson.plan.steps)
    return lesson.activity.next_label or (Message("lesson-finish") if is_last else Message("lesson-next"))


def for_projector(lesson: Lesson) -> ProjectorView:
    """It holds only those of the students' words and drawings that the teacher has let through."""
    activity, made = lesson.activity, _made(lesson)
    students = [student for student in lesson.students.values() if not student.removed]
    answers = lesson.answers_to(activity.question)
    hands = {answer.details["choice"]: answer.details["hands"] for answer in answers if "hands" in answer.details}
    let_through = [answer for answer in made if answer.shown and lesson.scene.get("hasWall")]
    return {
        **_state(lesson),
        "next": _next_label(lesson),
        "count": {
            "answered": sum(answer.player in lesson.students for answer in answers),
            "made": len(made),
            "students": len(students),
            "waiting": sum(answer.shown is None for answer in made),
        },
        "hands": [hands.get(place, 0) for place in range(len(lesson.scene.get("choices", ())))],
        "wall": [_entry(lesson, answer) for answer in activity.in_order(let_through)],
        "crowd": [(student.name, student.face) for student in students],
    }


def for_desk(lesson: Lesson) -> DeskView:
    answered, now = {answer.player for answer in lesson.answers_to(lesson.activity.last_question)}, time.monotonic()
    return {
        **for_projector(lesson),
        "wall": [],
        "notes": lesson.activity.step.notes,
        "outline": [(step.title, step.minutes) for step in lesson.plan.steps],
        "roster": [
            {
                "number": student.number,
                "name": student.name,
                "face": student.face,
                "answered": player in answered,
                "away": player not in lesson.last_heard or now - lesson.last_heard[player] > _AWAY_SECONDS,
                "removed": student.removed,
            }
            for player, student in lesson.students.items()
        ],
        "entries": [_entry(lesson, answer) for answer in _made(lesson)],
        "locked": lesson.progress.locked,
        "sentTo": lesson.progress.tool,
        "tools": TOOLS,
        "trouble": lesson.store.db.trouble,
    }


def answer_rows(lesson: Lesson) -> list[dict[str, str | int]]:
    """Return a row for each answer, and one for each choice that hands went up for."""
    rows: list[dict[str, str | int]] = []
    for number in sorted(lesson.states):
        activity = lesson.activity_of(number)
        where: dict[str, str | int] = {"step": number + 1, "title": activity.step.title}
        for answer in (
            each for each in lesson.answers.values() if each.step == number and each.details.get("hands", 1)
        ):
            student = lesson.students.get(answer.player)
            rows.append(
                where
                | {
                    "question": answer.asked,
                    "student": student.name if student else Message("lesson-the-class"),
                    "answer": answer.text,
                    "count": answer.details.get("hands", 1),
                    "result": _MARKS.get(activity.is_right(answer)) or activity.result_of(answer),
                    "let through": {True: Message("csv-yes"), False: Message("csv-no"), None: ""}[answer.shown],
                    "removed": Message("csv-yes") if student and student.removed else "",
                    "time": f"{datetime.fromtimestamp(answer.at):%Y-%m-%d %H:%M:%S}",
                }
            )
    return rows
