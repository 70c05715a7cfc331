"""`lesson.db`, which holds the one lesson that is running. It is a file of its own, so erasing it leaves no trace."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from engine.messages import Message, with_ids, with_messages
from table.lesson.plan import Plan
from table.lesson.shipped import plan_in_every_language
from table.storage.database import Database, StorageError
from table.storage.migrations import Migration

_SCHEMA = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE steps (step INTEGER PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE students (
    player TEXT PRIMARY KEY, number INTEGER NOT NULL, name TEXT NOT NULL, face TEXT NOT NULL, removed INTEGER NOT NULL
);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY, step INTEGER NOT NULL, question TEXT NOT NULL, player TEXT NOT NULL, at REAL NOT NULL,
    asked TEXT NOT NULL, text TEXT NOT NULL, details TEXT NOT NULL, shown INTEGER
);
"""
_MIGRATIONS: tuple[Migration, ...] = (_SCHEMA,)

State = dict[str, Any]
"""Where one step stands. Its activity decides what it holds besides `phase`, `id` and `seed`.

Screens are told the id. The seed would give the deal away.
"""


@dataclass(frozen=True)
class Progress:
    seed: int
    step: int = 0
    paused: bool = False
    tool: str = ""
    """A Lab tool to which the teacher has sent everyone."""
    locked: bool = False
    ended: bool = False


@dataclass(frozen=True)
class Student:
    player: str
    number: int
    name: str
    face: str
    removed: bool = False


@dataclass(frozen=True)
class Answer:
    id: int
    step: int
    question: str
    player: str
    at: float
    asked: str
    text: str
    details: dict[str, Any] = field(default_factory=dict)
    shown: bool | None = None
    """Whether the teacher has let it on to the projector. None until they decide."""


class Store:
    def __init__(self, file: Path) -> None:
        self.db = Database(file, _MIGRATIONS)

    def has_begun(self) -> bool:
        return self.db.setting("plan") is not None

    def plan(self) -> Plan:
        return plan_in_every_language(self.db.setting("plan") or "", self.db.setting("file name") or "")

    def begin(self, file_name: str, plan: str, progress: Progress, first: State) -> None:
        with self.db.transaction():
            self.db.set("file name", file_name)
            self.db.set("plan", plan)
            self.keep(progress, first)

    def progress(self) -> Progress:
        return Progress(**json.loads(self.db.setting("progress") or "{}"))

    def keep(self, progress: Progress, state: State, anew: bool = False) -> None:
        """`state` is that of the present step. With `anew`, that step's answers are dropped."""
        with self.db.transaction():
            self.db.set("progress", json.dumps(asdict(progress)))
            self.db.run("INSERT OR REPLACE INTO steps VALUES (?, ?)", progress.step, json.dumps(with_ids(state)))
            if anew:
                self.db.run("DELETE FROM answers WHERE step = ?", progress.step)

    def states(self) -> dict[int, State]:
        return {step: with_messages(json.loads(state)) for step, state in self.db.run("SELECT step, state FROM steps")}

    def students(self) -> list[Student]:
        rows = self.db.run("SELECT player, number, name, face, removed FROM students ORDER BY number")
        return [
            Student(player, number, Message.from_json(json.loads(name)), face, bool(removed))
            for player, number, name, face, removed in rows
        ]

    def keep_student(self, student: Student) -> None:
        assert isinstance(student.name, Message)
        values = student.player, student.number, json.dumps(student.name.to_json()), student.face, student.removed
        self.db.run("INSERT OR REPLACE INTO students VALUES (?, ?, ?, ?, ?)", *values)

    def answers(self) -> list[Answer]:
        answers = []
        for number, step, question, player, at, asked, text, details, shown in self.db.run("SELECT * FROM answers"):
            decided = None if shown is None else bool(shown)
            details = with_messages(json.loads(details))
            asked, text = details.pop("messages", (asked, text))
            answers.append(Answer(number, step, question, player, at, asked, text, details, decided))
        return answers

    def keep_answers(self, *answers: Answer) -> None:
        with self.db.transaction():
            for answer in answers:
                details = answer.details | {"messages": (answer.asked, answer.text)}
                values = vars(answer) | {"details": json.dumps(with_ids(details))}
                self.db.run("INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *values.values())

    def erase(self) -> None:
        self.db.close()
        try:
            for file in self.db.file.parent.glob(f"{self.db.file.stem}*.db*"):
                file.unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(Message("lesson-not-erased", cause=str(error.strerror))) from error
