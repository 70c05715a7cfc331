"""The cards in one file: a picture, the pages of a PDF or a TIFF, or the pieces of a sheet that is cut up."""

import io
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from PIL import Image, ImageOps

from cards.pictures import SIDE, page_frames, read_picture
from cards.text_files import BadFile
from engine.messages import Message

MAX_CUTS = 30
_LONGEST_SHEET = 7000
"""In pixels. A larger sheet is shrunk before it is cut."""
_PAPER = 240
"""A lighter grey than this is bare paper."""
_PDFIUM = threading.Lock()
"""PDFium may be used by only one thread at a time."""

Page = Callable[[], Image.Image]


def _span(start: int, stop: int, length: int, cards: int) -> tuple[int, int]:
    """Return where the cards lie along one side. A margin that is much the wider of the two holds empty places."""
    margin = min(start, length - stop)
    has_empty_places = abs(start - (length - stop)) > (length - 2 * margin) / cards / 2
    return (margin, length - margin) if has_empty_places else (start, stop)


@dataclass(frozen=True)
class Grid:
    """How the cards lie on each picture or page."""

    rows: int = 1
    columns: int = 1

    def __post_init__(self) -> None:
        if not (0 < self.rows <= MAX_CUTS and 0 < self.columns <= MAX_CUTS):
            raise BadFile(Message("deck-bad-grid", most=MAX_CUTS))

    @property
    def size(self) -> int:
        return self.rows * self.columns

    def _without_margins(self, sheet: Image.Image) -> Image.Image:
        if not (box := sheet.convert("L").point(lambda grey: 255 * (grey < _PAPER)).getbbox()):
            return sheet
        left, right = _span(box[0], box[2], sheet.width, self.columns)
        top, bottom = _span(box[1], box[3], sheet.height, self.rows)
        return sheet.crop((left, top, right, bottom))

    def cut(self, sheet: Image.Image, name: str) -> Iterator[Image.Image]:
        """Yield the cards row by row."""
        sheet = self._without_margins(sheet) if self.size > 1 else sheet
        if sheet.width < self.columns or sheet.height < self.rows:
            raise BadFile(Message("deck-sheet-too-small", name=name))
        for row in range(self.rows):
            top, bottom = (round(sheet.height * edge / self.rows) for edge in (row, row + 1))
            for column in range(self.columns):
                left, right = (round(sheet.width * edge / self.columns) for edge in (column, column + 1))
                card = sheet.crop((left, top, right, bottom))
                card.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
                yield card


WHOLE = Grid()


@contextmanager
def _pdf(data: bytes, name: str) -> Iterator[Any]:
    import pypdfium2

    try:
        with _PDFIUM, pypdfium2.PdfDocument(data) as document:
            yield document
    except (pypdfium2.PdfiumError, ValueError, ZeroDivisionError) as error:
        if "password" in str(error).lower():
            raise BadFile(Message("deck-picture-locked", name=name)) from error
        raise BadFile(Message("file-damaged-picture", name=name, cause=str(error).rstrip("."))) from error


def _pdf_page(data: bytes, name: str, number: int, side: int) -> Image.Image:
    with _pdf(data, name) as document:
        page = document[number]
        picture: Image.Image = page.render(scale=(side - 0.5) / max(page.get_size())).to_pil().convert("RGB")
        return picture


def pages_of(data: bytes, name: str, grid: Grid, most: int) -> list[Page]:
    """Return a function that reads each page, for up to `most` pages, large enough to be cut by the `grid`."""
    side = min(SIDE * max(grid.rows, grid.columns), _LONGEST_SHEET)
    if b"%PDF-" in data[:16]:
        with _pdf(data, name) as document:
            return [partial(_pdf_page, data, name, number, side) for number in range(min(len(document), most))]
    frames = page_frames(io.BytesIO(data), name, most)
    return [partial(read_picture, io.BytesIO(data), name, frame, side) for frame in frames]


def is_blank(card: Image.Image) -> bool:
    """A sheet's unused places are plain white or plain black, but for what their neighbours smear on their edges."""
    darkest, lightest = ImageOps.crop(card.convert("L"), min(card.size) // 12).getextrema()
    return bool(darkest > _PAPER or lightest < 5)  # type: ignore[operator]
