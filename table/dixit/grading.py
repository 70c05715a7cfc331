"""Grades one decision: the points to expect from it, beside those from the best choice that the seat had.

A grade is worked out from the seat's view at that moment, and from who sits at the table. No secret goes in.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from bots import expectation
from bots.characters import Bot
from bots.clue_reading import ClueReader
from bots.tastes import audience
from cards.decks import Deck
from engine.contract import Action, Reason, Seat
from engine.dixit import Dixit
from engine.dixit_scoring import STORY_POINTS
from engine.dixit_state import Add, DixitView, Tell, Turn, Vote
from table.dixit import coach
from table.dixit.coach import ClueAdvice, Suggestion
from table.dixit.verdicts import Verdict

_WORTH_CHANGING = 0.05
"""In points. Any less is within the noise of the imagined deals."""
_REASONS = {
    Tell: {Reason.GOOD_CLUE},
    Add: {Reason.DECOY_VOTE},
    Vote: {Reason.FOUND, Reason.TOO_EASY, Reason.TOO_HARD, Reason.SINGLE_VOTE, Reason.CROWD},
}


@dataclass(frozen=True)
class Grade:
    expected: float
    best: float
    better: Add | Vote | None = None
    """The best decoy or vote, unless it is the one that was chosen."""
    suggestions: tuple[Suggestion, ...] = ()
    """Better clues than the one that was given, the best first."""
    advice: ClueAdvice | None = None

    @property
    def loss(self) -> float:
        return self.best - self.expected


def can_grade(game: Dixit, action: Action) -> bool:
    """In Party a clue and a card earn nothing by themselves."""
    return isinstance(action, Tell | Add | Vote if game.has_story_card else Vote)


def points_earned(game: Dixit, turn: Turn, action: Action) -> int:
    """Return what one decision really scored."""
    reasons = next(reasons for kind, reasons in _REASONS.items() if isinstance(action, kind))
    return sum(each.points for each in turn.awards if each.side == action.seat % game.sides and each.reason in reasons)


def _alike(one: Action, other: Action) -> bool:
    if isinstance(one, Add) and isinstance(other, Add):
        return set(one.cards) == set(other.cards)
    return isinstance(other, Vote) and one == replace(other, slots=tuple(sorted(other.slots)))


@dataclass(frozen=True)
class Grader:
    game: Dixit
    deck: Deck
    reader: ClueReader
    bots: Mapping[Seat, Bot]

    def grade(self, view: DixitView, action: Action) -> Grade:
        if isinstance(action, Tell):
            return self._grade_clue(view, action)
        points = self._points(view)
        expected = next(worth for choice, worth in points.items() if _alike(choice, action))
        better = max(points, key=points.__getitem__)
        if points[better] - expected < _WORTH_CHANGING:
            return Grade(expected, expected)
        return Grade(expected, points[better], better)

    def _rivals(self, view: DixitView) -> list[Bot]:
        return [bot for seat, bot in self.bots.items() if seat not in (view.seat, view.storyteller)]

    def _points(self, view: DixitView) -> dict[Add | Vote, float]:
        rivals, rng = self._rivals(view), np.random.default_rng(view.turn)
        if not self.game.has_story_card:
            # Party's crowd follows from the bots' tastes alone, which a player cannot see. So strangers stand in.
            rivals = list(audience(rivals[0].skill))
        fits = expectation.Fits(self.reader.read([view.clue]).fit()[0], self.reader.fits([view.clue], rivals)[:, 0])
        if view.phase == "add":
            return dict(expectation.decoy_points(self.game, view, fits, rng).items())
        points_of = expectation.vote_points if self.game.has_story_card else expectation.party_vote_points
        return dict(points_of(self.game, view, fits, rng).items())

    def advise(self, view: DixitView, card: int, clue: str) -> ClueAdvice:
        return coach.try_clue(self.reader, self.game, card, clue, self._gone(view), self._rivals(view), self.deck)

    def suggest(self, view: DixitView, card: int, clue: str) -> list[Suggestion]:
        said = [clue, *(turn.clue for turn in view.history)]
        return coach.better_clues(self.reader, self.game, self.deck, card, said, self._gone(view), self._rivals(view))

    def _gone(self, view: DixitView) -> list[int]:
        return np.setdiff1d(np.arange(self.game.deck), expectation.unseen_cards(self.game, view)).tolist()

    def _grade_clue(self, view: DixitView, tell: Tell) -> Grade:
        """Better clues are sought for the same card. Other cards are tried only where it has none."""
        assert tell.card is not None
        advice, better = self.advise(view, tell.card, tell.clue.strip()), []
        expected = STORY_POINTS * advice.forecast.some
        for card in sorted(view.hand, key=lambda card: card != tell.card):
            found = self.suggest(view, card, tell.clue)
            better = [each for each in found if STORY_POINTS * each.forecast.some >= expected + _WORTH_CHANGING]
            if better or advice.for_bots is Verdict.GOOD:
                break
        best = max((STORY_POINTS * each.forecast.some for each in better), default=expected)
        return Grade(expected, best, suggestions=tuple(better), advice=advice)
