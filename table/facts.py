"""What a game tells the screens about itself: its options, its rules in words, and its scorekeeper's form."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from typing_extensions import TypedDict

if TYPE_CHECKING:
    from table.player import Player

Value = str | int | bool
SheetForm = Literal["story", "teams", "crowd", "drawings"]
"""The forms in `ui/web/scorekeeper-forms.js`."""


@dataclass(frozen=True)
class Option:
    """A row of choices on the set-up screen."""

    name: str
    legend: str
    default: Value
    choices: Mapping[Value, str] = field(default_factory=dict)
    """Each value's label."""
    own_choices: "Callable[[Player], Mapping[str, str]] | None" = None
    """Lists the choices where they depend on what a player has stored."""
    is_closed: bool = True
    """Whether any other value is refused at once. If not, the game's set-up judges it."""


@dataclass(frozen=True)
class Page:
    """Where a game is played. Variants share one."""

    path: str
    """The page's address, and the name of its screen in `ui/web`."""
    title: str
    blurb: str


class SheetTable(TypedDict):
    """What the scorekeeper's form holds for one number of players."""

    sides: list[list[int]]
    """The seats of each side."""
    cards: int
    """How many lie on the table, or on one pile."""
    votes: int
    """The most that one player casts."""
    bonusTokens: int


class SheetFacts(TypedDict):
    form: SheetForm
    tables: dict[int, SheetTable]
    numbers: list[int]
    """The numbers that a guess can have."""
    mostLaps: int


@dataclass(frozen=True)
class Facts:
    page: Page
    usual_players: int
    pitch: str
    steps: Sequence[str]
    points: Sequence[tuple[str, str]]
    """What may happen, and what it scores."""
    notes: Sequence[str] = ()
    pictures: Sequence[str] = ()
    """The scene in `ui/web/rule-pictures.js` that shows each step."""
    unit: Literal["turn", "round"] = "round"
    has_coach: bool = False
    goal: int | None = None
    """The score that ends the game, if one does."""
    differences: Sequence[str] = ()
    """What a player of the page's first game is told before playing this variant."""
    comparison: Sequence[tuple[str, str]] = ()
    """Each question on which the page's games are compared, and this one's answer."""
    sheet: SheetFacts | None = None
    """None if the scorekeeper has no form for the game."""
