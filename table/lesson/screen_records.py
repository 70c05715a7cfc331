"""What a lesson's three screens are sent: a student's phone, the projector and the teacher's desk."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from engine.pictomania_state import Points
from table.fooling import ShownAttempt, ShownChallenge
from table.screen_records import ShownCard


class Choice(TypedDict):
    """What may be voted for. The votes, the odds and whether it is right come with the reveal."""

    label: str
    card: NotRequired[ShownCard]
    barred: NotRequired[bool]
    note: NotRequired[str]
    votes: NotRequired[int]
    odds: NotRequired[float]
    right: NotRequired[bool]
    voters: NotRequired[list[tuple[str, str]]]
    """The name and face of each seat that voted for it, in a game."""


class Tally(TypedDict):
    name: str
    face: str
    points: int
    gained: int


class ExplainedCard(TypedDict):
    digest: str
    caption: str


class Why(TypedDict):
    phrase: str
    """What the model was given."""
    clue: str
    """What the class read."""
    cards: list[ExplainedCard]


class ToolSetting(TypedDict):
    name: str
    onPhones: bool
    card: str
    phrases: Sequence[str]


class Scene(TypedDict, total=False):
    """A step as everyone may see it. It never holds a secret, nor anything that the teacher has not let through."""

    lead: str
    quote: str
    card: ShownCard
    pictures: list[str]
    asks: Literal["choice", "text", "drawing", "attempt"]
    longest: int
    choices: list[Choice]
    verdict: str
    scores: list[Tally]
    model: str
    why: Why
    tool: ToolSetting
    challenge: ShownChallenge
    attempt: ShownAttempt
    invites: bool
    hasWall: bool
    late: str
    """It takes the place of `lead` for whoever has yet to answer."""


class Entry(TypedDict):
    """Something that a student has typed or drawn."""

    id: int
    name: str
    face: str
    text: str
    result: str
    succeeded: bool
    strokes: Sequence[Points] | None
    odds: float | None
    guesses: list[str]
    """What the model took a drawing for, the likeliest first."""
    shown: bool | None


class LessonState(TypedDict):
    title: str
    step: int
    steps: int
    stepTitle: str
    position: str
    """It changes whenever the lesson moves. A command that was meant for another position is dropped."""
    question: str
    """What an answer must name. It is empty while nothing is asked."""
    paused: bool
    ended: bool
    scene: Scene


class OwnAnswer(TypedDict):
    choice: int | None
    text: str
    strokes: Sequence[Points] | None
    result: str


class PhoneView(LessonState):
    name: str
    face: str
    own: OwnAnswer | None


class Count(TypedDict):
    answered: int
    students: int
    made: int
    """How much has been typed or drawn, by hand too."""
    waiting: int
    """How many answers wait for the teacher to let them through."""


class ProjectorView(LessonState):
    next: str
    count: Count
    hands: list[int]
    wall: list[Entry]
    crowd: list[tuple[str, str]]
    """Each student's name and face."""


class Attendee(TypedDict):
    number: int
    name: str
    face: str
    answered: bool
    away: bool
    removed: bool


class DeskView(ProjectorView):
    notes: str
    outline: list[tuple[str, float]]
    """Each step's title and minutes."""
    roster: list[Attendee]
    entries: list[Entry]
    locked: bool
    sentTo: str
    tools: Sequence[str]
    trouble: str | None
