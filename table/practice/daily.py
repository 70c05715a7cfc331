"""The daily: seven puzzles that are the same for everyone who plays in one language on a date."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from typing_extensions import TypedDict

from engine.contract import IllegalAction, require
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from table.practice import puzzles
from table.puzzle_records import Answer, Outcome, Puzzle, Solvable
from table.storage.attempts import Attempt, Level, Skill
from table.supplies import PlayerSupplies

STEPS: tuple[tuple[Skill, Level], ...] = (
    ("find", "novice"),
    ("find", "regular"),
    ("find", "expert"),
    ("decoy", "regular"),
    ("clue", "regular"),
    ("draw", "novice"),
    ("guess", "regular"),
)
_SIGNS: dict[Skill, str] = {
    "find": "\N{LEFT-POINTING MAGNIFYING GLASS}",
    "decoy": "\N{PERFORMING ARTS}",
    "clue": "\N{SPEECH BALLOON}",
    "draw": "\N{ARTIST PALETTE}",
    "guess": "\N{EYES}",
}
_SQUARES = {True: "\N{LARGE GREEN SQUARE}", False: "\N{WHITE LARGE SQUARE}"}
_DAY = timedelta(days=1)


class Daily(TypedDict):
    day: str
    steps: list[Skill]
    results: list[bool]
    streak: int
    puzzle: Puzzle | None
    share: str | None


def checked_day(written: str) -> date:
    """The date is the player's own. It may lie a day from ours, and one more for a daily that is finished late."""
    try:
        day = date.fromisoformat(written)
    except ValueError as error:
        raise IllegalAction(Message("daily-no-date")) from error
    require(-2 * _DAY <= day - datetime.now(UTC).date() <= _DAY, Message("daily-wrong-date", day=day.isoformat()))
    return day


def _seed(day: date, step: int) -> int:
    return puzzles.seed_of(f"daily {day} {step}")


def puzzle_of(day: date, step: int, language: str = ENGLISH) -> Solvable:
    skill, level = STEPS[step]
    return puzzles.MAKERS[skill](_seed(day, step), level, language)


def _results(attempts: Sequence[Attempt]) -> dict[str, list[bool]]:
    by_day: dict[str, list[bool]] = {}
    for attempt in attempts:
        if attempt.day:
            by_day.setdefault(attempt.day, []).append(attempt.success)
    return by_day


def streak(attempts: Sequence[Attempt], today: date) -> int:
    """Count the finished dailies in a row. One that is still open today breaks nothing."""
    finished = {day for day, results in _results(attempts).items() if len(results) == len(STEPS)}
    day, days = today if today.isoformat() in finished else today - _DAY, 0
    while day.isoformat() in finished:
        day, days = day - _DAY, days + 1
    return days


def _share(day: date, results: Sequence[bool], days: int) -> str:
    """It holds no card, clue or prompt."""
    squares = dict.fromkeys(_SIGNS, "")
    for (skill, _), success in zip(STEPS, results, strict=True):
        squares[skill] += _SQUARES[success]
    grid = " ".join(_SIGNS[skill] + marks for skill, marks in squares.items())
    return Message("daily-share", day=day.isoformat(), right=sum(results), puzzles=len(STEPS), grid=grid, streak=days)


def state(supplies: PlayerSupplies, day: date) -> Daily:
    attempts = supplies.player.profile.attempts.all()
    results, days = _results(attempts).get(day.isoformat(), []), streak(attempts, day)
    is_done = len(results) == len(STEPS)
    return {
        "day": day.isoformat(),
        "steps": [skill for skill, _ in STEPS],
        "results": results,
        "streak": days,
        "puzzle": None if is_done else puzzle_of(day, len(results), supplies.language).shown(supplies),
        "share": _share(day, results, days) if is_done else None,
    }


def answer(supplies: PlayerSupplies, day: date, step: int, given: Answer) -> Outcome:
    """Only the first answer to a step counts. The bots judge it without what they remember of this player."""
    profile = supplies.player.profile

    def answered() -> int:
        return len(_results(profile.attempts.all()).get(day.isoformat(), []))

    require(0 <= step <= answered() and step < len(STEPS), Message("puzzle-not-due"))
    puzzle, (skill, level) = puzzle_of(day, step, supplies.language), STEPS[step]
    outcome = puzzle.answer(replace(supplies, clues_known=0), given)
    with profile.db.transaction():
        if step == answered():
            attempt = Attempt("daily", day.isoformat(), skill, level, _seed(day, step), outcome["success"])
            puzzles.keep(profile, attempt, puzzle, given)
        else:
            outcome["details"].append(Message("puzzle-answered-before"))
    return outcome
