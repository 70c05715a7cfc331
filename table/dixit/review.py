"""The review of a finished Dixit match: skill apart from luck, and the turns that cost most."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from typing_extensions import TypedDict

from cards.decks import OURS
from engine.contract import Action, Seat, require
from engine.dixit_state import Add, DixitView, Tell, Turn, Vote
from engine.match import Match
from engine.messages import Message
from models.notices import weak_eyes
from table.dixit import verdicts
from table.dixit.grading import Grade, Grader, can_grade, points_earned
from table.dixit.position import Position, chosen_cards
from table.dixit.shown_advice import shown_suggestions
from table.dixit.table import DixitTable
from table.reviews import Review, plain_review
from table.screen_records import ShownCard, ShownSuggestion, shown_card
from table.sitting import Sitting
from table.supplies import PlayerSupplies, Supplies

Kind = Literal["clue", "decoy", "find"]
_KINDS: dict[type[Action], Kind] = {Tell: "clue", Add: "decoy", Vote: "find"}
_COSTLIEST = 3
_WORTH_A_LOOK = 0.15
"""In expected points."""


@dataclass(frozen=True)
class Graded:
    place: int
    view: DixitView
    action: Action
    grade: Grade
    earned: int


class Points(TypedDict):
    best: float
    expected: float
    earned: int


class ShownDecision(Points):
    move: int
    round: int
    kind: Kind
    teller: int
    clue: str
    chosen: list[ShownCard]
    better: list[ShownCard]
    suggestions: list[ShownSuggestion]
    result: str
    note: str | None


class DixitReview(Review):
    model: str
    warning: str | None
    total: Points
    skill: float
    luck: float
    parts: dict[Kind, Points]
    partnerPoints: int
    hasStoryCard: bool
    decisions: list[ShownDecision]
    costliest: list[int]


def graded(table: DixitTable, seat: Seat, grader: Grader) -> list[Graded]:
    """Replay a match, and grade each of a seat's decisions from the view that it had then."""
    match, history, decisions = Match(table.game, table.setup.seed), table.match.view(seat).history, []
    for place, move in enumerate(table.moves):
        action = move.timed.action
        if action.seat == seat and can_grade(table.game, action):
            view = match.view(seat)
            earned = points_earned(table.game, history[view.turn], action)
            decisions.append(Graded(place, view, action, grader.grade(view, action), earned))
        match.play(action)
    return decisions


def summed(decisions: Sequence[Graded]) -> Points:
    return {
        "best": sum(each.grade.best for each in decisions),
        "expected": sum(each.grade.expected for each in decisions),
        "earned": sum(each.earned for each in decisions),
    }


def skill_of(points: Points) -> float:
    """The share of the best choices' expected points that the real choices kept."""
    return points["expected"] / points["best"] if points["best"] else 1.0


def luck_of(points: Points) -> float:
    return points["earned"] - points["expected"]


def _found_the_card(decision: Graded, turn: Turn) -> bool:
    return isinstance(decision.action, Vote) and turn.story_slot in decision.action.slots


def _result(table: DixitTable, decision: Graded, turn: Turn) -> str:
    if advice := decision.grade.advice:
        return verdicts.on_turn(turn, table.verdict_on_clue(decision.view.turn) or advice.for_bots)
    if isinstance(decision.action, Add):
        return Message("review-lured", points=decision.earned)
    if turn.story_slot is None:
        return Message("review-scored", points=decision.earned)
    return (
        Message("review-found") if _found_the_card(decision, turn) else Message("review-missed", points=decision.earned)
    )


def _shown(table: DixitTable, decision: Graded, turn: Turn) -> ShownDecision:
    grade, view, deck = decision.grade, decision.view, table.grader.deck
    return {
        **summed([decision]),
        "move": decision.place,
        "round": view.turn,
        "kind": _KINDS[type(decision.action)],
        "teller": turn.storyteller,
        "clue": turn.clue,
        "chosen": [shown_card(deck, card) for card in chosen_cards(view, decision.action)],
        "better": [shown_card(deck, card) for card in (chosen_cards(view, grade.better) if grade.better else ())],
        "suggestions": shown_suggestions(deck, grade.suggestions),
        "result": _result(table, decision, turn),
        "note": grade.advice.note if grade.advice else None,
    }


def _costliest(decisions: Sequence[Graded], history: Sequence[Turn]) -> list[int]:
    """Return the worst decision of each of the worst turns. A vote that found the card is no mistake to learn from."""
    worst: dict[int, int] = {}
    for each in sorted(decisions, key=lambda each: -each.grade.loss):
        if each.grade.loss >= _WORTH_A_LOOK and not _found_the_card(each, history[each.view.turn]):
            worst.setdefault(each.view.turn, each.place)
    return list(worst.values())[:_COSTLIEST]


def overview(sitting: Sitting[DixitTable], supplies: Supplies) -> DixitReview:
    supplies.awake_model()
    table, history = DixitTable(sitting.table.setup, sitting.table.moves), sitting.view.history
    table.seat_with(supplies)
    decisions = graded(table, sitting.seat, table.grader)
    total = summed(decisions)
    by_kind = {kind: [each for each in decisions if isinstance(each.action, of)] for of, kind in _KINDS.items()}
    return {
        **plain_review(sitting),
        "model": table.reader.credit,
        "warning": None if table.setup.options.deck == OURS else weak_eyes(supplies.model()),
        "total": total,
        "skill": skill_of(total),
        "luck": luck_of(total),
        "parts": {kind: summed(of_kind) for kind, of_kind in by_kind.items() if of_kind},
        "partnerPoints": sitting.view.scores[sitting.seat % table.game.sides] - total["earned"],
        "hasStoryCard": table.game.has_story_card,
        "decisions": [_shown(table, each, history[each.view.turn]) for each in decisions],
        "costliest": _costliest(decisions, history),
    }


def retry(sitting: Sitting[DixitTable], place: int) -> Position:
    table = sitting.table
    action = table.moves[place].timed.action if 0 <= place < len(table.moves) else None
    is_own = action and action.seat == sitting.seat and can_grade(table.game, action)
    require(is_own, Message("review-no-such-decision"))
    return Position(table.setup, tuple(table.moves[:place]), is_retry=True)


def memory_then(sitting: Sitting[DixitTable], supplies: PlayerSupplies) -> PlayerSupplies:
    """A clue that the bots have remembered since would seem far plainer than it was."""
    cards, history = sitting.table.setup.cards, sitting.view.history
    told = {
        (cards[turn.table[turn.story_slot - 1]], turn.clue)
        for turn in history
        if turn.storyteller == sitting.seat and turn.story_slot
    }
    places = (place for place, entry in enumerate(supplies.played_clues()) if entry in told)
    return replace(supplies, clues_known=next(places, None))
