"""A lesson that is running: where it stands, who is in it and what they have answered.

Every change is saved before it is made in memory, so a restart, or a save that fails, loses nothing that was shown.
"""

import copy
import secrets
import threading
import time
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Literal

from engine.contract import IllegalAction, require
from engine.messages import Message, sentences
from table.lesson.activity import Activity, Given, Join, LabStep, OneSentence
from table.lesson.class_seat import ClassSeat
from table.lesson.drawing_wall import DrawingWall
from table.lesson.machine_vote import MachineVote
from table.lesson.names import name_and_face
from table.lesson.plan import TOOLS, Step
from table.lesson.prediction import Prediction
from table.lesson.store import Answer, Progress, State, Store, Student
from table.player import OWNER
from table.supplies import Supplies

_ACTIVITIES: dict[str, type[Activity]] = {
    "join": Join,
    "talk": Activity,
    "lab demo": LabStep,
    "lab for all": LabStep,
    "beat the machine": MachineVote,
    "take a seat": ClassSeat,
    "everyone draws": DrawingWall,
    "predict, then test": Prediction,
    "one sentence": OneSentence,
}
_MOST_HANDS = 999
_MOST_STUDENTS = 1000


@dataclass(frozen=True)
class Command:
    do: Literal[
        "next", "go to", "again", "hands", "pause", "resume", "tool", "lock", "unlock", "end",
        "show", "hide", "remove", "readmit",
    ]  # fmt: skip
    position: str = ""
    """Where the lesson stood on the teacher's screen. It matters to commands that move it or count hands."""
    number: int = 0
    """A step, a student or a choice."""
    hands: int = 0
    answers: tuple[int, ...] = ()
    tool: str = ""


def begun(step: Step, supplies: Supplies) -> Activity:
    activity = _ACTIVITIES[step.activity](step, {"id": secrets.token_hex(6), "seed": secrets.randbits(40)})
    activity.begin(supplies)
    return activity


class Lesson:
    """Callers hold `lock` while they read it. Its own methods take the lock themselves."""

    def __init__(self, store: Store) -> None:
        self.store, self.lock = store, threading.RLock()
        self.plan = store.plan()
        self.progress, self.states = store.progress(), store.states()
        self.students = {student.player: student for student in store.students()}
        self.answers = {answer.id: answer for answer in store.answers()}
        self._answer_ids = count(max(self.answers, default=0) + 1)
        self.last_heard: dict[str, float] = {}
        self.activity = self.activity_of(self.progress.step)
        self.scene = self.activity.scene()

    def activity_of(self, number: int) -> Activity:
        """Return a copy of a step that has been begun, with its answers."""
        step = self.plan.steps[number]
        return _ACTIVITIES[step.activity](step, copy.deepcopy(self.states[number]), self.answers_in(number))

    def answers_in(self, step: int) -> list[Answer]:
        """Whoever has been removed no longer counts."""
        removed = {player for player, student in self.students.items() if student.removed}
        return [each for each in self.answers.values() if each.step == step and each.player not in removed]

    def answers_to(self, question: str) -> list[Answer]:
        return [each for each in self.answers_in(self.progress.step) if each.question == question]

    @property
    def position(self) -> str:
        return f"{self.activity.state['id']}/{'ended' if self.progress.ended else self.activity.phase}"

    @property
    def question(self) -> str:
        is_open = self.activity.question and not self.progress.ended
        return f"{self.activity.state['id']}/{self.activity.question}" if is_open else ""

    def attend(self, player: str) -> Student:
        """Return a student, who joins the lesson if they are new to it."""
        with self.lock:
            if player not in self.students:
                is_open = not self.progress.locked and len(self.students) < _MOST_STUDENTS
                require(is_open, Message("lesson-locked"))
                number = len(self.students)
                self._keep_student(Student(player, number, *name_and_face(number, self.progress.seed)))
            require(not self.students[player].removed, Message("lesson-removed"))
            self.last_heard[player] = time.monotonic()
            return self.students[player]

    def _check_may_answer(self, player: str, question: str) -> None:
        require(question and question == self.question, Message("lesson-too-late"))
        if player == OWNER:
            require(self.scene["asks"] != "choice", Message("lesson-count-hands"))
            return
        self.attend(player)
        require(not self.progress.paused, Message("lesson-is-paused"))
        answered = any(each.player == player for each in self.answers_to(self.activity.question))
        require(not answered, Message("lesson-answered-already"))

    def answer(self, player: str, question: str, given: Given, supplies: Supplies) -> None:
        """The teacher may enter any number of answers, for a class without phones. Those need no letting through."""
        with self.lock:
            self._check_may_answer(player, question)
            activity = self.activity
        text, details = activity.read(given, supplies)  # The model may take a while, and others need not wait.
        with self.lock:
            self._check_may_answer(player, question)
            self._keep_answers(replace(self._new_answer(player, text, details), shown=player == OWNER or None))

    def _new_answer(self, player: str, text: str, details: dict[str, Any]) -> Answer:
        number, question = next(self._answer_ids), self.activity.question
        shown = [text for text in (self.scene.get("lead"), self.scene.get("quote")) if text]
        asked = sentences(*shown) if shown else ""
        return Answer(number, self.progress.step, question, player, time.time(), asked, text, details)

    def obey(self, command: Command, supplies: Supplies) -> None:
        """Carry out one of the teacher's commands."""
        with self.lock:
            progress = self.progress
            match command.do:
                case "next" | "go to" | "again" | "hands" if command.position != self.position:
                    pass  # Another screen, or a second click, has moved the lesson first.
                case "next":
                    self._next(supplies)
                case "go to":
                    self._go_to(command.number, supplies)
                case "again":
                    self._stand_at(progress.step, begun(self.activity.step, supplies), anew=True)
                case "hands":
                    self._count_hands(command.number, command.hands, supplies)
                case "pause" | "resume":
                    self._keep(replace(progress, paused=command.do == "pause"))
                case "lock" | "unlock":
                    self._keep(replace(progress, locked=command.do == "lock"))
                case "end":
                    self._keep(replace(progress, ended=True, paused=False, tool=""))
                case "tool":
                    require(
                        command.tool in ("", *TOOLS), Message("must-be-one-of", key="tool", choices=", ".join(TOOLS))
                    )
                    self._keep(replace(progress, tool=command.tool, paused=False))
                case "show" | "hide":
                    named = (each for each in self.answers_in(progress.step) if each.id in command.answers)
                    self._keep_answers(*(replace(each, shown=command.do == "show") for each in named))
                case "remove" | "readmit":
                    self._keep_student(replace(self._student(command.number), removed=command.do == "remove"))

    def _student(self, number: int) -> Student:
        for student in self.students.values():
            if student.number == number:
                return student
        raise IllegalAction(Message("lesson-no-such-student"))

    def _next(self, supplies: Supplies) -> None:
        step = self.progress.step
        if self.progress.ended:
            return
        if self.activity.next_label:
            activity = self.activity_of(step)
            activity.advance(supplies)
            self._stand_at(step, activity)
        elif step + 1 < len(self.plan.steps):
            self._go_to(step + 1, supplies)
        else:
            self._keep(replace(self.progress, ended=True, paused=False, tool=""))

    def _go_to(self, step: int, supplies: Supplies) -> None:
        """A step that was left is as it was."""
        require(0 <= step < len(self.plan.steps), Message("lesson-no-such-step"))
        self._stand_at(step, self.activity_of(step) if step in self.states else begun(self.plan.steps[step], supplies))

    def _count_hands(self, choice: int, hands: int, supplies: Supplies) -> None:
        """The hands for a choice are one answer of the teacher's, which counts that many times."""
        require(self.scene.get("asks") == "choice", Message("lesson-too-late"))
        require(0 <= hands <= _MOST_HANDS, Message("lesson-hands-out-of-range", most=_MOST_HANDS))
        text, details = self.activity.read(Given(choice), supplies)
        answer = self._new_answer(OWNER, text, details | {"hands": hands})
        for earlier in self.answers_to(answer.question):
            if earlier.player == OWNER and earlier.details["choice"] == choice:
                answer = replace(answer, id=earlier.id)
        self._keep_answers(answer)

    def _stand_at(self, step: int, activity: Activity, anew: bool = False) -> None:
        scene = activity.scene()
        self._keep(replace(self.progress, step=step, paused=False, tool="", ended=False), activity.state, anew)
        self.activity, self.scene = activity, scene
        if anew:
            self.answers = {number: each for number, each in self.answers.items() if each.step != step}

    def _keep(self, progress: Progress, state: State | None = None, anew: bool = False) -> None:
        state = state or self.activity.state
        self.store.keep(progress, state, anew)
        self.progress, self.states[progress.step] = progress, state

    def _keep_student(self, student: Student) -> None:
        self.store.keep_student(student)
        self.students[student.player] = student
        self._follow_answers()

    def _keep_answers(self, *answers: Answer) -> None:
        self.store.keep_answers(*answers)
        self.answers.update({answer.id: answer for answer in answers})
        if any(answer.shown is not None for answer in answers):
            self._follow_answers()

    def _follow_answers(self) -> None:
        """A scene may quote answers, and must drop one as soon as it is hidden or its author is removed."""
        self.activity.answers = self.answers_in(self.progress.step)
        self.scene = self.activity.scene()
