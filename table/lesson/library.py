"""The lesson files: those that come with the app, and the teacher's own."""

import re
from dataclasses import dataclass
from pathlib import Path

from cards.text_files import BadFile, decode, read_bytes
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from table.lesson.plan import MOST_BYTES, Plan, read_plan
from table.lesson.shipped import shipped_folder

_ENDINGS = (".txt", ".md")


@dataclass(frozen=True)
class LessonFile:
    file: Path
    is_own: bool

    @property
    def id(self) -> str:
        return f"{'own' if self.is_own else 'shipped'}/{self.file.name}"

    def text(self) -> str:
        return decode(read_bytes(self.file, MOST_BYTES), self.file.name)

    def plan(self) -> Plan:
        return read_plan(self.text(), self.file.name)


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def files(self, language: str = ENGLISH) -> list[LessonFile]:
        return [
            LessonFile(file, folder == self.folder)
            for folder in (shipped_folder(language), self.folder)
            for file in sorted(folder.glob("[!.~]*"))
            if file.suffix.lower() in _ENDINGS and file.is_file()
        ]

    def find(self, file_id: str) -> LessonFile:
        for found in self.files():
            if found.id == file_id:
                return found
        raise BadFile(Message("plan-gone"))

    def add(self, data: bytes, name: str) -> None:
        """Keep a file that reads as a lesson. One of the same name stays, and the new one gets a number."""
        if data.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")):
            raise BadFile(Message("plan-not-plain-text", name=name))
        text = decode(data, name)
        read_plan(text, name)
        stem = re.sub(r"[^\w -]+", " ", name.rpartition(".")[0] or name).strip()[:50] or "lesson"
        file, copies = self.folder / f"{stem}.txt", 1
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            while file.exists() and file.read_bytes() != text.encode():
                copies += 1
                file = self.folder / f"{stem} {copies}.txt"
            file.write_bytes(text.encode())
        except OSError as error:
            raise BadFile(Message("upload-not-stored", cause=str(error.strerror))) from error

    def delete(self, file_id: str) -> None:
        if (found := self.find(file_id)).is_own:
            found.file.unlink(missing_ok=True)
