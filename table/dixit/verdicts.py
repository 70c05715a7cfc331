"""What is said of a clue. The coach, the reveal and the review all judge by the same bar."""

from enum import Enum, auto

import numpy as np

from bots import people
from bots.thoughts import CardOdds, Forecast
from engine.dixit_state import Turn
from engine.messages import Message

_NEAR_THE_BEST = 0.8
_NEAR_THE_BEST_FOR_PEOPLE = 0.9
"""How close to the best odds at a table of that size a good clue comes. People blur the differences between clues."""
A_REAL_FIT = 0.9


class Verdict(Enum):
    GOOD = auto()
    TOO_PLAIN = auto()
    TOO_OBSCURE = auto()
    GUESSWORK = auto()
    """The odds are good, but only because voters who understand nothing split by chance."""


def is_understood(why: CardOdds) -> bool:
    return why.picture + why.memory >= A_REAL_FIT


def _judged(forecast: Forecast, bar: float, understood: bool) -> Verdict:
    if forecast.some < bar:
        return Verdict.TOO_PLAIN if forecast.all > forecast.none else Verdict.TOO_OBSCURE
    return Verdict.GOOD if understood else Verdict.GUESSWORK


def for_bots(forecast: Forecast, voters: int, understood: bool = True) -> Verdict:
    """The best odds are those of voters who each find the card half of the time."""
    return _judged(forecast, _NEAR_THE_BEST * (1 - 2 * 0.5**voters), understood)


def for_people(forecast: Forecast, voters: int, understood: bool = True) -> Verdict:
    """Where the model sees no link, the forecast is only an average over all such clues, so it is not judged."""
    if not understood:
        return Verdict.GUESSWORK
    return _judged(forecast, _NEAR_THE_BEST_FOR_PEOPLE * people.spread(np.array([0.5]), voters).some, understood)


def on_turn(turn: Turn, verdict: Verdict | None) -> Message:
    """Say how a clue fared, and whether it deserved that. Without a verdict on the clue, only the first."""
    slot, voters = turn.red or turn.story_slot or 0, len(turn.votes)
    votes = turn.votes_by_slot[slot]
    if turn.red:
        return Message("verdict-red-marker", slot=slot, caught=votes, voters=voters)
    if turn.told_well:
        result = Message("verdict-some-found", slot=slot, found=votes, voters=voters)
    else:
        result = Message("verdict-all-found", slot=slot) if votes else Message("verdict-none-found", slot=slot)
    if verdict is None:
        return Message("verdict-unjudged", result=result)
    if turn.told_well:
        return Message("verdict-scored", result=result, verdict=verdict.name.lower())
    if verdict is Verdict.GOOD:
        return Message("verdict-unlucky", result=result)
    return Message("verdict-too-easy", result=result) if votes else Message("verdict-too-hard", result=result)
