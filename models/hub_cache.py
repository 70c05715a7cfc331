"""Upkeep of the hub client's cache: downloads that were cut short, and files that are damaged."""

import atexit
import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from filelock import FileLock
from huggingface_hub import constants


def _folder(repo: str) -> Path:
    from huggingface_hub.file_download import repo_folder_name  # It would delay the first page.

    return Path(constants.HF_HUB_CACHE) / repo_folder_name(repo_id=repo, repo_type="model")


def remove_abandoned(repo: str) -> None:
    """The client never takes up a download that was cut short. One that is still running holds its lock."""
    folder = _folder(repo)
    for part in folder.glob("blobs/*.incomplete"):
        lock = folder.parent / ".locks" / folder.name / f"{part.name.partition('.')[0]}.lock"
        with suppress(OSError), FileLock(lock, timeout=0):
            part.unlink()


@contextmanager
def removed_at_exit(repo: str) -> Iterator[None]:
    """A download in a background thread gets no chance to tidy up when the app is stopped.

    Only the parts that this process has open are removed, as another one may be downloading too.
    """

    def remove_parts() -> None:
        with suppress(OSError, psutil.Error):
            ours = {Path(file.path) for file in psutil.Process().open_files()}
            for part in _folder(repo).glob("blobs/*.incomplete"):
                if part.resolve() in ours:
                    part.unlink()

    atexit.register(remove_parts)
    try:
        yield
    finally:
        atexit.unregister(remove_parts)


def files_of(repo: str, revision: str | None) -> list[Path]:
    folder = _folder(repo)
    try:
        commit = revision or (folder / "refs" / "main").read_text().strip()
    except OSError:
        return []
    return [file for file in (folder / "snapshots" / commit).glob("*") if file.is_file()]


def checksum_in_name(file: Path) -> str | None:
    """A cached file is a link to one that is named by its checksum, unless the system has no links."""
    name = file.readlink().name if file.is_symlink() else ""
    return name if re.fullmatch("[0-9a-f]{40}|[0-9a-f]{64}", name) else None


def has_checksum(file: Path, checksum: str) -> bool:
    """The hub gives SHA-256 for large files, and git's SHA-1 for the others."""
    digest = hashlib.sha256() if len(checksum) == 64 else hashlib.sha1(b"blob %d\0" % file.stat().st_size)
    with file.open("rb") as content:
        return hashlib.file_digest(content, lambda: digest).hexdigest() == checksum


def remove(file: Path) -> None:
    """Removing the link alone would bring the same content back."""
    file.resolve().unlink()
    file.unlink(missing_ok=True)
