"""The calls behind the parts of the Shelf, one part a file."""

from dataclasses import dataclass
from typing import Literal

from ui.screen import screen


@dataclass(frozen=True)
class ShelfCall:
    """It says what is to be done, and never what the page shows, so that an old tab changes nothing by itself."""

    do: Literal["list", "share", "unshare", "delete"] = "list"
    id: str = ""
    page: int = 0


def show_part(name: str) -> None:
    screen("shelf/page", key=f"shelf {name}", part=name)


def page_count(entries: int, a_page: int) -> int:
    return max(1, -(-entries // a_page))


def page_slice(page: int, entries: int, a_page: int) -> slice:
    """A page that is no longer there gives way to the last."""
    first = max(0, min(page, page_count(entries, a_page) - 1)) * a_page
    return slice(first, first + a_page)
