"""A bot's explanation of a decision. It holds nothing that is still secret at the reveal."""

from dataclasses import dataclass
from typing import Any

from engine.contract import Action


@dataclass(frozen=True)
class CardOdds:
    """How one card answered a clue. The two terms are already weighted by the bot's character."""

    card: int
    cosine: float
    picture: float
    memory: float
    recalled: tuple[str, ...]
    """The nearest remembered clues."""
    odds: float
    """How likely the bot found it that the clue meant this card or, in Party, that another voter would choose it."""


@dataclass(frozen=True)
class NumberOdds:
    """How one number answered a drawing."""

    number: int
    prompt: str
    """The likeliest prompt with that number."""
    cosine: float
    alone: float
    """The odds from this drawing alone."""
    odds: float
    """The odds that the bot acted on."""


@dataclass(frozen=True)
class Forecast:
    """The simulated chances that none, some or all of the voters find a card."""

    none: float
    some: float
    all: float
    share: float
    """The expected share of voters who find it."""


@dataclass(frozen=True)
class Thought:
    remark: str
    """A `Message` or, from an older save, prose."""
    model: str = ""
    """The model that it saw with or, where there were several, each one and its job."""
    cards: tuple[CardOdds, ...] = ()
    sharpness: float = 1.0
    forecast: Forecast | None = None
    numbers: tuple[NumberOdds, ...] = ()
    seen: tuple[int, ...] = ()
    """The strokes that were on the board."""

    def to_json(self) -> dict[str, Any]:
        """As `dataclasses.asdict`, whose deep copies would take a third of a twelve-player turn."""
        return vars(self) | {
            "cards": [vars(each).copy() for each in self.cards],
            "numbers": [vars(each).copy() for each in self.numbers],
            "forecast": vars(self.forecast).copy() if self.forecast else None,
        }


@dataclass(frozen=True)
class Decision:
    action: Action
    thought: Thought | None = None
