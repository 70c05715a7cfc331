"""Files that a player has sent and not yet used. They wait on disk, so they cost no memory and outlast a refresh."""

import re
import secrets
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cards.text_files import BadFile
from engine.messages import Message

_KEPT_SECONDS = 86_400
_LONGEST_NAME = 300


@dataclass(frozen=True)
class StoredUpload:
    id: str
    name: str
    """What the sender called it. It is only ever shown."""
    file: Path

    def read(self, limit: int) -> bytes:
        if self.file.stat().st_size > limit:
            raise BadFile(Message("file-too-large", name=self.name, megabytes=limit // 2**20))
        return self.file.read_bytes()


class Uploads:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def create(self, name: str) -> StoredUpload:
        """Make room for a file, which the caller then writes."""
        upload_id = secrets.token_hex(12)
        (self.folder / upload_id).mkdir(parents=True)
        (self.folder / upload_id / "name").write_text(name[-_LONGEST_NAME:], "utf-8", errors="replace")
        (self.folder / upload_id / "data").touch()
        return self.find(upload_id)

    def find(self, upload_id: str) -> StoredUpload:
        folder = self._folder_of(upload_id)
        try:
            return StoredUpload(upload_id, (folder / "name").read_text("utf-8"), folder / "data")
        except OSError as error:
            raise BadFile(Message("upload-gone")) from error

    def discard(self, upload_id: str) -> None:
        shutil.rmtree(self._folder_of(upload_id), ignore_errors=True)

    def discard_old(self) -> None:
        for folder in self.folder.glob("*"):
            with suppress(OSError):
                if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                    shutil.rmtree(folder)

    def _folder_of(self, upload_id: str) -> Path:
        if not re.fullmatch("[0-9a-f]{24}", upload_id):
            raise BadFile(Message("upload-gone"))
        return self.folder / upload_id
