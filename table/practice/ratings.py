"""A rating for each skill. Each puzzle is an opponent whose strength is that of its level."""

from collections.abc import Iterable

from openskill.models import PlackettLuce

from table.storage.attempts import Attempt, Level, Skill

START = 1000
_SCALE = 40
"""Points of rating to one of openskill's units."""
_UNSURE_AT_START, _DRIFT = 160, 12
_PUZZLES: dict[Level, int] = {"novice": 800, "regular": 1000, "expert": 1200}
_LEVELS_FROM: tuple[tuple[int, Level], ...] = ((1280, "expert"), (1080, "regular"))
"""A level is reached at the rating that solves its puzzles a little more often than not."""
_MODEL = PlackettLuce(mu=START / _SCALE, sigma=_UNSURE_AT_START / _SCALE, tau=_DRIFT / _SCALE)


def rating_history(attempts: Iterable[Attempt], skill: Skill) -> list[int]:
    """Return the rating at the start and after each first try. A repeat is not rated, as its answer has been seen."""
    player, history = _MODEL.rating(), [START]
    for attempt in attempts:
        if attempt.skill == skill and attempt.source != "repeat":
            puzzle = _MODEL.rating(mu=_PUZZLES[attempt.level] / _SCALE, sigma=1)
            (player,), _ = _MODEL.rate([[player], [puzzle]], ranks=[0, 1] if attempt.success else [1, 0])
            history.append(round(_SCALE * player.mu))
    return history


def level_at(rating: float) -> Level:
    return next((level for least, level in _LEVELS_FROM if rating >= least), "novice")
