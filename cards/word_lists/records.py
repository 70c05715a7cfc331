"""What the steps of reading a list hand to each other."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.messages import Message


@dataclass(frozen=True)
class Entry:
    """A line of the list, without its markup. It holds a title, or cells, or both."""

    cells: tuple[str, ...] = ()
    """Empty ones keep their place."""
    title: str = ""
    text: str = ""
    """The whole line, as one prompt."""
    is_marked: bool = False
    """Whether it had a bullet or a number."""
    indent: int = 0
    after_gap: bool = False
    is_glossed: bool = False
    """Whether its second cell explains its first."""

    @property
    def words(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Group:
    """Words that belong together. They make as many cards as they need."""

    title: str = ""
    words: list[str] = field(default_factory=list)
    is_card: bool = False
    """Whether the player laid these words out as one card."""


@dataclass(frozen=True)
class Notice:
    text: str
    words: tuple[str, ...] = ()
    """All that the notice is about. They are shown after its text."""

    def __str__(self) -> str:
        return f"{self.text} {', '.join(self.words)}".rstrip()


class Notices:
    """Gathers the words of notices that say the same."""

    def __init__(self) -> None:
        self._words: dict[Message, dict[str, None]] = {}

    def say(self, text: Message) -> None:
        self._words.setdefault(text, {})

    def name(self, text: Message, words: Iterable[str]) -> None:
        """With no words, nothing is said."""
        for word in filter(None, words):
            self._words.setdefault(text, {})[word] = None

    def all(self) -> list[Notice]:
        return [Notice(text, tuple(words)) for text, words in self._words.items()]
