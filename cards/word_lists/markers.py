"""The bullets, numbers and emphasis that people and programs put around the entries of a list."""

import re
from collections.abc import Sequence

Cells = tuple[str, ...]

_GLYPHS = "•●○◦▪▫■□◆◇‣⁃∙·・✓✔✅☐☑⬜➢➤►▶→§\uf000-\uf8ff①-⒛❶-❿"
_SURE = re.compile(
    rf"(?:[{_GLYPHS}]|[-*+–—>](?=\s|$)|\d{{1,5}}(?:[.)](?=\s|$)|[、．）])|[(（\[]\d{{1,5}}[)）\]]"
    r"|[(（]?[a-z][)）](?=\s|$)|[一二三四五六七八九十]{1,3}[、．])\s*(?:\[[ xX]?\]\s*)?"
)
"""A marker wherever it stands."""
_LIKELY = re.compile(
    r"(?:[-*+–—](?=[^\d*])|#?\d{1,5} ?[.):\-–](?=\D)|#\d{1,5}\s|"
    r"(?:[a-zA-Z]|[ivxl]{2,6}|[IVXL]{2,6})[.)]|o(?=\s))\s*"
)
"""A marker only where most lines have one, since "7-Eleven" and "J. Smith" are words."""
_OUTLINE = re.compile(r"\d+(?:\.\d+)+\.?\s+")
_COUNT = re.compile(r"(\d{1,5})\s+")
NUMBER = re.compile(r"[-+#$€]?\d[\d.,:/ -]*%?|[一二三四五六七八九十]{1,3}")
_FOOTNOTES = re.compile(r"(?<=[^\W\d])(?:\[\d{1,3}\]|\[citation needed\])+$")
_WRAPPED = re.compile(r"(\*{1,3}|_{1,2}|~~|`)(.+?)\1([:：]?)|\[(.+)\]\(\S+\)|[“「](.+)[”」]|'([^']+)'")


def without_emphasis(cell: str) -> str:
    cell = _FOOTNOTES.sub("", cell)
    if match := _WRAPPED.fullmatch(cell):
        return "".join(filter(None, match.groups()[1:])).strip()
    return re.sub(r"\*\*(.+?)\*\*", r"\1", cell).strip()


def _weak_marker(firsts: list[str]) -> re.Pattern[str] | None:
    """Return the pattern of a marker that only its company shows to be one."""
    if sum(bool(_OUTLINE.match(first)) for first in firsts) > max(1, len(firsts) / 2):
        return _OUTLINE
    marked = [first for first in firsts if _LIKELY.match(first) or _SURE.match(first)]
    if len(marked) > max(1, len(firsts) / 2) and marked[0][0] not in "BCDEFGHJKLMNOPQRSTUVWXYZ":
        return _LIKELY
    counts = [int(match[1]) for first in firsts if (match := _COUNT.match(first))]
    steps = sum(later == earlier + 1 for earlier, later in zip(counts, counts[1:], strict=False))
    return _COUNT if steps > max(1, len(firsts) / 2) else None


def without_markers(rows: Sequence[Cells]) -> list[Cells]:
    """A cell that holds nothing but a marker becomes empty."""
    firsts = [next(filter(None, cells), "") for cells in rows]
    if len(rows) == 1:
        firsts = [cell for cell in rows[0] if cell]
    weak = _weak_marker(firsts)

    def bare(cell: str, may_be_weak: bool) -> str:
        match = _SURE.match(cell) or (weak.match(cell) if weak and may_be_weak else None)
        return cell[match.end() :] if match else cell

    def bare_row(cells: Cells) -> Cells:
        first = next((place for place, cell in enumerate(cells) if cell), 0)
        if weak is _LIKELY and cells[first : first + 1] == ("o",) and any(cells[first + 1 :]):  # Word's second bullet.
            return ("",) * (first + 1) + cells[first + 1 :]
        all_marked = weak is not None and all(weak.match(cell) or _SURE.match(cell) for cell in cells if cell)
        return tuple(bare(cell, place == first or all_marked) for place, cell in enumerate(cells))

    return [bare_row(cells) for cells in rows]
