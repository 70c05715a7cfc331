"""Make a deck from a folder, a zip or uploads, one picture at a time."""

import io
import os
import shutil
import tempfile
import time
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, BinaryIO

from cards.decks import Deck, digest_of, stored_deck, write_index
from cards.pictures import MAX_BYTES, read_picture
from cards.text_files import BadFile
from engine.messages import Message, message_of, sentences

MAX_CARDS = 5000
MAX_ENTRIES = 20_000
MAX_UNPACKED = 20 * 2**30
MAX_ARCHIVE = 20 * 2**30
DRAFT, DRAFT_SECONDS = ".draft-", 86_400
CLUTTER = {"__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "@eadir", "$recycle.bin"}
SIDECARS = {".xmp", ".aae"}
_UNREADABLE = (OSError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)

Upload = tuple[str, BinaryIO | Path]
"""A file's own name, and its content or where that lies."""


@dataclass(frozen=True)
class Entry:
    name: str
    """Only ever shown. Nothing is written under it."""
    size: int
    open: Callable[[], IO[bytes]]


@dataclass(frozen=True)
class Imported:
    deck: Deck
    skipped: tuple[str, ...]
    """A sentence for each file that was left out."""


def _is_clutter(name: str) -> bool:
    path = PurePosixPath(name.lower())
    return path.suffix in SIDECARS or any(part in CLUTTER or (part[0] == "." and part != "..") for part in path.parts)


def _zip_name(member: zipfile.ZipInfo) -> str:
    """Many programs write UTF-8 names without setting the flag that says so."""
    try:
        name = member.filename if member.flag_bits & 0x800 else member.filename.encode("cp437").decode("utf-8")
    except UnicodeError:
        name = member.filename
    return name.replace("\\", "/")


def _count_members(file: BinaryIO) -> int:
    """Read the size of the zip's directory from its last record, before zipfile loads it all."""
    record = zipfile._EndRecData(file)  # type: ignore[attr-defined]
    if not record:
        return 0
    members, directory_bytes = record[4], record[5]
    return max(members, directory_bytes // 1024)  # A false count must not let a huge directory through.


def _zip_entries(name: str, file: BinaryIO, stack: ExitStack) -> list[Entry]:
    if file.seek(0, io.SEEK_END) > MAX_ARCHIVE:
        raise BadFile(Message("deck-zip-too-large", name=name, gigabytes=MAX_ARCHIVE // 2**30))
    try:
        too_many = _count_members(file) > MAX_ENTRIES
        archive = None if too_many else stack.enter_context(zipfile.ZipFile(file))
    except _UNREADABLE as error:
        raise BadFile(Message("deck-zip-damaged", name=name, cause=str(error))) from error
    if archive is None:
        raise BadFile(Message("deck-too-many-files", name=name, most=MAX_ENTRIES))
    members = [member for member in archive.infolist() if not member.is_dir()]
    if sum(member.file_size for member in members) > MAX_UNPACKED:
        raise BadFile(Message("deck-zip-unpacks-too-large", name=name, gigabytes=MAX_UNPACKED // 2**30))
    return [Entry(_zip_name(member), member.file_size, partial(_open_member, archive, member)) for member in members]


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise BadFile(Message("deck-picture-locked", name=_zip_name(member)))
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # Others unpack without a bound.
        raise BadFile(Message("deck-picture-oddly-packed", name=_zip_name(member)))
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


def _entries(sources: Iterable[Path | Upload], stack: ExitStack, skipped: list[str]) -> list[Entry]:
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
            entries += _zip_entries(name, file, stack)
        except BadFile as error:
            skipped.append(message_of(error))
    entries = sorted((entry for entry in entries if not _is_clutter(entry.name)), key=lambda entry: entry.name)
    if len(entries) > MAX_CARDS:
        raise BadFile(Message("deck-too-many-cards", most=MAX_CARDS, count=len(entries)))
    return entries


def _rewound(file: BinaryIO) -> BinaryIO:
    file.seek(0)
    return file


def _as_webp(entry: Entry) -> bytes:
    if entry.size > MAX_BYTES:
        raise BadFile(Message("file-too-large", name=entry.name, megabytes=MAX_BYTES // 2**20))
    try:
        with entry.open() as file:
            data = file.read(entry.size)
    except BadFile:
        raise
    except _UNREADABLE as error:
        raise BadFile(Message("deck-picture-unreadable", name=entry.name, cause=str(error))) from error
    out = io.BytesIO()
    read_picture(io.BytesIO(data), entry.name).save(out, "WEBP", quality=86, method=2)
    return out.getvalue()


def _short_names(paths: dict[str, str]) -> dict[str, str]:
    """A card's name is its file's stem or, where two share one, as much of its path as sets it apart."""
    stems = Counter(PurePosixPath(path).stem for path in paths.values())
    bare = Counter(os.path.splitext(path)[0] for path in paths.values())
    names: dict[str, str] = {}
    for digest, path in paths.items():
        stem, long = PurePosixPath(path).stem, os.path.splitext(path)[0]
        name = stem if stems[stem] == 1 else long if bare[long] == 1 else path
        names[f"{name} ({digest[:6]})" if name in names else name] = digest
    return {digest: name for name, digest in names.items()}


def _clear_old_drafts(shelf: Path) -> None:
    """An import that was killed leaves its folder behind. A recent one may still be running."""
    for draft in shelf.glob(f"{DRAFT}*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                shutil.rmtree(draft)


def import_deck(
    sources: Sequence[Path | Upload], title: str, shelf: Path, progress: Callable[[float], object] = lambda share: None
) -> Imported:
    """Store a deck in a new folder on `shelf`. The same pictures always give the same deck."""
    paths: dict[str, str] = {}
    skipped: list[str] = []
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        _clear_old_drafts(shelf)
        with ExitStack() as stack:
            draft = Path(tempfile.mkdtemp(prefix=DRAFT, dir=shelf))
            stack.callback(shutil.rmtree, draft, ignore_errors=True)
            entries = _entries(sources, stack, skipped)
            for done, entry in enumerate(entries):
                progress(done / len(entries))
                try:
                    data = _as_webp(entry)
                except BadFile as error:
                    skipped.append(message_of(error))
                    continue
                if (digest := digest_of(data)) in paths:
                    skipped.append(Message("deck-picture-repeated", name=entry.name, other=paths[digest]))
                    continue
                paths[digest] = entry.name
                (draft / f"{digest}.webp").write_bytes(data)
            if not paths:
                raise BadFile(sentences(Message("deck-no-pictures"), *skipped[:5]))
            write_index(draft, title.strip() or Message("deck-untitled"), _short_names(paths))
            folder = shelf / digest_of("".join(sorted(paths)).encode())
            shutil.rmtree(folder, ignore_errors=True)
            draft.rename(folder)
    except OSError as error:
        raise BadFile(Message("deck-cannot-store", folder=str(shelf), cause=str(error.strerror or error))) from error
    return Imported(stored_deck(folder), tuple(skipped))
