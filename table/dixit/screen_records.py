"""What Dixit adds to the records that a screen is sent. Slots count from 1."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from table.screen_records import Reveal, ShownCard, ShownForecast


class DixitInPlay(TypedDict):
    storyteller: int
    clue: str
    maxClue: int
    notice: str | None
    hand: list[ShownCard]
    handSize: int
    table: list[ShownCard]
    own: Sequence[int]
    barred: Sequence[int]
    waiting: list[int]
    toAdd: int
    mostVotes: int
    hasStoryCard: bool
    placesMarker: bool
    partner: int | None
    partnerSays: str | None
    storyPoints: int
    singleVotePoints: int
    decoyCap: int
    turns: int | None
    lastTurn: bool
    odds: dict[int, float] | None


class LaidCard(ShownCard):
    owner: int


class ShownVote(TypedDict):
    seat: int
    slots: Sequence[int]
    red: int | None


class ShownCardOdds(TypedDict):
    card: int
    cosine: float
    picture: float
    memory: float
    recalled: Sequence[str]
    odds: float


class ShownThought(TypedDict):
    move: int
    seat: int
    did: str
    remark: str
    model: str
    cards: list[ShownCardOdds]
    sharpness: float
    forecast: ShownForecast | None
    numbers: list[dict[str, float | str]]
    seen: Sequence[int]


class DixitReveal(Reveal):
    storyteller: int
    clue: str
    story: int | None
    verdict: str
    table: list[LaidCard]
    votes: list[ShownVote]
    before: Sequence[int]
    after: Sequence[int]
    thoughts: list[ShownThought]
