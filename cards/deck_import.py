"""Make a deck from a folder, a zip or uploads, one picture at a time."""

import io
import os
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from PIL import Image

from cards import deck_sources
from cards.deck_sources import MAX_CARDS, UNREADABLE, Entry, Upload, list_entries
from cards.decks import Deck, digest_of, stored_deck, write_index
from cards.pages import WHOLE, Grid, is_blank, pages_of
from cards.pictures import MAX_BYTES
from cards.text_files import BadFile, system_language
from engine.messages import Message, message_of, sentences
from engine.messages.catalogue import ENGLISH

DRAFT, DRAFT_SECONDS = ".draft-", 86_400
MAX_ENTRIES, MAX_UNPACKED, MAX_ARCHIVE = deck_sources.MAX_ENTRIES, deck_sources.MAX_UNPACKED, deck_sources.MAX_ARCHIVE
CLUTTER, SIDECARS = deck_sources.CLUTTER, deck_sources.SIDECARS


@dataclass(frozen=True)
class Imported:
    deck: Deck
    skipped: tuple[str, ...]
    """A sentence for each file that was left out."""
    earlier_title: str | None = None
    """What the deck was called, if these very pictures were on the shelf already."""


def _content(entry: Entry) -> bytes:
    if entry.size > MAX_BYTES:
        raise BadFile(Message("file-too-large", name=entry.name, megabytes=MAX_BYTES // 2**20))
    try:
        with entry.open() as file:
            return file.read(entry.size)
    except BadFile:
        raise
    except UNREADABLE as error:
        raise BadFile(Message("deck-picture-unreadable", name=entry.name, cause=str(error))) from error


def _cards_in(entry: Entry, grid: Grid, skipped: list[str]) -> Iterator[tuple[str, Image.Image, float]]:
    """Yield each card's path and picture, and the share of the file that is done. Several in one file are numbered."""
    try:
        pages = pages_of(_content(entry), entry.name, grid, MAX_CARDS + 1)
    except BadFile as error:
        skipped.append(message_of(error))
        return
    count, (stem, suffix) = len(pages) * grid.size, os.path.splitext(entry.name)
    if count > MAX_CARDS:
        raise BadFile(Message("deck-too-many-pages", most=MAX_CARDS))
    for place, page in enumerate(pages):
        try:
            for number, card in enumerate(grid.cut(page(), entry.name), place * grid.size + 1):
                path = entry.name if count == 1 else f"{stem} {number}{suffix}"
                if count > 1 and is_blank(card):
                    skipped.append(Message("deck-picture-blank", name=f"{stem} {number}"))
                else:
                    yield path, card, (number - 1) / count
        except BadFile as error:
            skipped.append(message_of(error))


def _store_cards(
    entries: Sequence[Entry], grid: Grid, folder: Path, skipped: list[str], progress: Callable[[float], object]
) -> dict[str, str]:
    """Return the path that each card came from, by its digest."""
    paths: dict[str, str] = {}
    for done, entry in enumerate(entries):
        for path, card, share in _cards_in(entry, grid, skipped):
            progress((done + share) / len(entries))
            out = io.BytesIO()
            card.save(out, "WEBP", quality=86, method=2)
            if (digest := digest_of(out.getvalue())) in paths:
                skipped.append(Message("deck-picture-repeated", name=path, other=paths[digest]))
                continue
            if len(paths) == MAX_CARDS:
                raise BadFile(Message("deck-too-many-pages", most=MAX_CARDS))
            paths[digest] = path
            (folder / f"{digest}.webp").write_bytes(out.getvalue())
    return paths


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


def _title_in(folder: Path) -> str | None:
    try:
        return stored_deck(folder).title
    except BadFile:
        return None


def import_deck(
    sources: Sequence[Path | Upload],
    title: str,
    shelf: Path,
    progress: Callable[[float], object] = lambda share: None,
    grid: Grid = WHOLE,
    language: str = "",
) -> Imported:
    """Store a deck in a new folder on `shelf`. The same pictures always give the same deck."""
    skipped: list[str] = []
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        _clear_old_drafts(shelf)
        with ExitStack() as stack:
            draft = Path(tempfile.mkdtemp(prefix=DRAFT, dir=shelf))
            stack.callback(shutil.rmtree, draft, ignore_errors=True)
            entries = list_entries(sources, stack, skipped, language or system_language())
            paths = _store_cards(entries, grid, draft, skipped, progress)
            if not paths:
                raise BadFile(sentences(Message("deck-no-pictures"), *skipped[:5]))
            folder = shelf / digest_of("".join(sorted(paths)).encode())
            earlier_title = _title_in(folder)
            untitled = Message("deck-untitled").text(language or ENGLISH)
            write_index(draft, title.strip() or earlier_title or untitled, _short_names(paths))
            shutil.rmtree(folder, ignore_errors=True)
            draft.rename(folder)
    except OSError as error:
        raise BadFile(Message("deck-cannot-store", folder=str(shelf), cause=str(error.strerror or error))) from error
    return Imported(stored_deck(folder), tuple(skipped), earlier_title)
