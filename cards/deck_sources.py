"""List the files in the folders, zips and uploads that a deck is made from."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, BinaryIO

from cards.code_pages import likely_code_page
from cards.text_files import BadFile
from engine.messages import Message, message_of

MAX_CARDS = 5000
MAX_ENTRIES = 20_000
MAX_UNPACKED = 20 * 2**30
MAX_ARCHIVE = 20 * 2**30
CLUTTER = {"__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "@eadir", "$recycle.bin"}
SIDECARS = {".xmp", ".aae"}
UNREADABLE = (OSError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)

Upload = tuple[str, BinaryIO | Path]
"""A file's own name, and its content or where that lies."""


@dataclass(frozen=True)
class Entry:
    name: str
    """Only ever shown. Nothing is written under it."""
    size: int
    open: Callable[[], IO[bytes]]


def _is_clutter(name: str) -> bool:
    path = PurePosixPath(name.lower())
    return path.suffix in SIDECARS or any(part in CLUTTER or (part[0] == "." and part != "..") for part in path.parts)


def _raw_name(member: zipfile.ZipInfo) -> bytes | None:
    """Return a name's bytes, unless the zip says how to read them."""
    typed = member.orig_filename
    has_unicode_name = member.flag_bits & 0x800 or member.filename.replace("\\", "/") != typed.replace("\\", "/")
    return None if has_unicode_name else typed.encode("cp437")


def _decoded_names(raw: Sequence[bytes], language: str) -> list[str]:
    """Many programs write UTF-8 names without saying so, and older ones use their machine's code page."""
    with suppress(UnicodeDecodeError):
        return [name.decode() for name in raw]
    stems = b"\n".join(name.rpartition(b".")[0] or name for name in raw)
    code_page = likely_code_page(stems, language) or "cp437"
    return [name.decode(code_page, "replace") for name in raw]


def _zip_names(members: Sequence[zipfile.ZipInfo], language: str) -> list[str]:
    raw = [_raw_name(member) for member in members]
    decoded = iter(_decoded_names([name for name in raw if name is not None], language))
    names = (member.filename if name is None else next(decoded) for member, name in zip(members, raw, strict=True))
    return [name.replace("\\", "/") for name in names]


def _count_members(file: BinaryIO) -> int:
    """Read the size of the zip's directory from its last record, before zipfile loads it all."""
    record = zipfile._EndRecData(file)  # type: ignore[attr-defined]
    if not record:
        return 0
    members, directory_bytes = record[4], record[5]
    return max(members, directory_bytes // 1024)  # A false count must not let a huge directory through.


def _zip_entries(name: str, file: BinaryIO, stack: ExitStack, language: str) -> list[Entry]:
    if file.seek(0, io.SEEK_END) > MAX_ARCHIVE:
        raise BadFile(Message("deck-zip-too-large", name=name, gigabytes=MAX_ARCHIVE // 2**30))
    try:
        too_many = _count_members(file) > MAX_ENTRIES
        archive = None if too_many else stack.enter_context(zipfile.ZipFile(file))
    except UNREADABLE as error:
        raise BadFile(Message("deck-zip-damaged", name=name, cause=str(error))) from error
    if archive is None:
        raise BadFile(Message("deck-too-many-files", name=name, most=MAX_ENTRIES))
    members = [member for member in archive.infolist() if not member.is_dir()]
    if sum(member.file_size for member in members) > MAX_UNPACKED:
        raise BadFile(Message("deck-zip-unpacks-too-large", name=name, gigabytes=MAX_UNPACKED // 2**30))
    named = zip(members, _zip_names(members, language), strict=True)
    return [Entry(path, member.file_size, partial(_open_member, archive, member, path)) for member, path in named]


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> IO[bytes]:
    if member.flag_bits & 1:
        raise BadFile(Message("deck-picture-locked", name=name))
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # Others unpack without a bound.
        raise BadFile(Message("deck-picture-oddly-packed", name=name))
    return archive.open(member)


def _folder_entries(folder: Path) -> Iterator[Entry]:
    seen = 0
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _is_clutter(name)]
        seen += len(names) + len(folders)
        if seen > MAX_ENTRIES:
            raise BadFile(Message("deck-too-many-files", name=str(folder), most=MAX_ENTRIES))
        for file in (Path(root, name) for name in names):
            if file.is_file():
                name = os.fsencode(file.relative_to(folder).as_posix()).decode(errors="replace")
                yield Entry(name, file.stat().st_size, partial(io.FileIO, file))


def list_entries(sources: Iterable[Path | Upload], stack: ExitStack, skipped: list[str], language: str) -> list[Entry]:
    """The entries can be opened until the `stack` is closed. `language` helps to read the names in an old zip."""
    entries: list[Entry] = []
    for source in sources:
        if isinstance(source, Path) and source.is_dir():
            entries += _folder_entries(source)
            continue
        name, content = (source.name, source) if isinstance(source, Path) else source
        if isinstance(content, Path) and content.is_file() and not name.lower().endswith(".zip"):
            entries.append(Entry(name, content.stat().st_size, partial(io.FileIO, content)))
            continue
        try:
            file = stack.enter_context(content.open("rb")) if isinstance(content, Path) else content
        except OSError as error:
            raise BadFile(Message("file-cannot-open", name=str(content), cause=str(error.strerror))) from error
        if not name.lower().endswith(".zip"):
            entries.append(Entry(name, file.seek(0, io.SEEK_END), partial(_rewound, file)))
            continue
        try:
            entries += _zip_entries(name, file, stack, language)
        except BadFile as error:
            skipped.append(message_of(error))
    entries = sorted((entry for entry in entries if not _is_clutter(entry.name)), key=lambda entry: entry.name)
    if len(entries) > MAX_CARDS:
        raise BadFile(Message("deck-too-many-cards", most=MAX_CARDS, count=len(entries)))
    return entries


def _rewound(file: BinaryIO) -> BinaryIO:
    file.seek(0)
    return file
