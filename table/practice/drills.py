"""Drills: one skill without end, at the player's level. What was missed comes back."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from typing_extensions import TypedDict

from engine.contract import require
from engine.messages import Message
from table.practice import puzzles
from table.practice.ratings import level_at, rating_history
from table.puzzle_records import Answer, Outcome, Puzzle
from table.storage.attempts import Attempt, Level, Skill
from table.storage.profile import Profile
from table.supplies import PlayerSupplies

_REST = 4
"""How many other puzzles lie between a miss and its return."""
_MOST_TRIES = 3


class Drill(TypedDict):
    number: int
    level: Level
    rating: int
    isRepeat: bool
    puzzle: Puzzle


def _attempts(profile: Profile, skill: Skill) -> list[Attempt]:
    return [attempt for attempt in profile.attempts.all() if attempt.skill == skill]


def _missed(earlier: Sequence[Attempt]) -> Attempt | None:
    """Return the miss that has waited longest, if it is due. Two repeats never follow each other."""
    if earlier and earlier[-1].source == "repeat":
        return None
    latest = {attempt.seed: place for place, attempt in enumerate(earlier) if attempt.source != "sprint"}
    tries = Counter(attempt.seed for attempt in earlier)
    due = [place for seed, place in latest.items() if not earlier[place].success and tries[seed] < _MOST_TRIES]
    return earlier[min(due)] if due and len(earlier) - min(due) > _REST else None


def _next(player: str, skill: Skill, earlier: Sequence[Attempt]) -> Attempt:
    """The next puzzle follows from the earlier ones alone, so it is the same after a refresh."""
    if missed := _missed(earlier):
        return replace(missed, source="repeat", day=None)
    seed = puzzles.seed_of(f"drill {player} {skill} {len(earlier)}")
    return Attempt("drill", None, skill, level_at(rating_history(earlier, skill)[-1]), seed, False)


def state(supplies: PlayerSupplies, skill: Skill) -> Drill:
    earlier = _attempts(supplies.player.profile, skill)
    due = _next(supplies.player.id, skill, earlier)
    return {
        "number": len(earlier),
        "level": due.level,
        "rating": rating_history(earlier, skill)[-1],
        "isRepeat": due.source == "repeat",
        "puzzle": puzzles.MAKERS[skill](due.seed, due.level, supplies.language).shown(supplies),
    }


def answer(supplies: PlayerSupplies, skill: Skill, number: int, given: Answer) -> Outcome:
    """`number` is that of the puzzle that was shown. Only the first answer to it counts."""
    profile = supplies.player.profile
    earlier = _attempts(profile, skill)
    require(0 <= number <= len(earlier), Message("puzzle-not-due"))
    due = _next(supplies.player.id, skill, earlier[:number])
    puzzle = puzzles.MAKERS[skill](due.seed, due.level, supplies.language)
    outcome = puzzle.answer(supplies, given)
    with profile.db.transaction():
        if all(attempt.seed != due.seed for attempt in _attempts(profile, skill)[number:]):
            puzzles.keep(profile, replace(due, success=outcome["success"]), puzzle, given)
        else:
            outcome["details"].append(Message("puzzle-answered-before"))
    return outcome
