"""The calls of the review. They serve any game that has one, and only matches that are over."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine import codec
from engine.contract import IllegalAction
from engine.messages import Message
from table.player import Player
from table.puzzle_records import Answer, Outcome, Puzzle, Solvable
from table.reviews import Review, Reviews, reviews_of
from table.sitting import Sitting
from table.supplies import PlayerSupplies
from ui.serving import runtime
from ui.serving.calls import Json, Question


@dataclass(frozen=True)
class RetryCall:
    match: str
    move: int
    answer: Answer = Answer()


def _opened(player: Player, match_id: str) -> tuple[Sitting, Reviews, PlayerSupplies]:
    """A finished match never changes, so its lock is not held while the review is worked out."""
    parlour = runtime.parlour()
    sitting = parlour.sitting(player, match_id)
    with sitting.lock:
        reviews = reviews_of(sitting)
    supplies = PlayerSupplies(player, parlour.brains_of_match(player, match_id), match_id)
    return sitting, reviews, reviews.memory_then(sitting, supplies) if reviews.memory_then else supplies


def review(player: Player, asked: Json) -> Review:
    sitting, reviews, supplies = _opened(player, codec.read(Question, asked, Message("what-call")).match)
    return reviews.overview(sitting, supplies)


def review_round(player: Player, asked: Json) -> Mapping[str, object]:
    question = codec.read(Question, asked, Message("what-call"))
    sitting, reviews, supplies = _opened(player, question.match)
    if not reviews.round:
        raise IllegalAction(Message("review-none"))
    return reviews.round(sitting, supplies, question.round)


def _retried(player: Player, call: RetryCall) -> tuple[Solvable, PlayerSupplies]:
    sitting, reviews, supplies = _opened(player, call.match)
    if not reviews.retry:
        raise IllegalAction(Message("review-no-such-decision"))
    return reviews.retry(sitting, call.move), supplies


def retry(player: Player, asked: Json) -> Puzzle:
    puzzle, supplies = _retried(player, codec.read(RetryCall, asked, Message("what-call")))
    return puzzle.shown(supplies)


def answer_retry(player: Player, asked: Json) -> Outcome:
    call = codec.read(RetryCall, asked, Message("what-call"))
    puzzle, supplies = _retried(player, call)
    return puzzle.answer(supplies, call.answer)
