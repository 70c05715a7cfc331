"""How a finished match went for the player."""

from dataclasses import dataclass

from engine.match import Match
from table.setup import Setup


@dataclass(frozen=True)
class Result:
    score: int
    place: int
    sides: int
    told: int
    """How many clues the player gave for a card."""
    told_well: int
    """How many of those some found, but not all."""
    coached: bool


def result_of(setup: Setup, match: Match) -> Result | None:
    if match.outcome is None or setup.human is None:
        return None
    scores = match.outcome.scores
    score = scores[setup.human % len(scores)]
    count_stories = setup.game_type.count_stories
    told, well = count_stories(match, setup.human) if count_stories else (0, 0)
    return Result(score, 1 + sum(other > score for other in scores), len(scores), told, well, setup.coached)
