"""How a finished match went for the player."""

from dataclasses import dataclass

from engine.dixit import Party
from engine.dixit_state import Turn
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
    turns = [] if isinstance(setup.game, Party) else match.view(setup.human).history
    told = [turn for turn in turns if isinstance(turn, Turn) and turn.storyteller == setup.human]
    well = sum(turn.told_well for turn in told)
    return Result(score, 1 + sum(other > score for other in scores), len(scores), len(told), well, setup.coached)
