"""When a Pictomania bot lifts its pen, looks up and gives up. Times are milliseconds into the round."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bots.characters import Bot
from cards.ink import Stroke
from cards.motifs import length

PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.6, "untimed": 1.3}
"""What every time below is multiplied by."""
LAST_CALL = 90_000
"""No bot takes the last token sooner while the player is still at work."""
GIVING_UP = (70_000, 84_000)
DRAWING = (15_000, 28_000)
BETWEEN_LOOKS = 5_000
PEN_SPEED = 0.3
"""Board units a millisecond."""
PEN_LIFT = 400
STROKE_SHOWN = 1_500
"""A screen takes up to this long to play a bot's stroke, so bots do not see it sooner either."""


@dataclass
class Timetable:
    strokes: deque[tuple[int, int, Stroke]]
    """The time, number and points of each stroke still to come."""
    next_look: int
    between_looks: int
    gives_up: int
    spent: bool = False
    """Whether the bot has made every guess that it is going to make."""

    @property
    def next_event(self) -> int:
        return min(self.next_look, self.strokes[0][0]) if self.strokes else self.next_look


def timetable(bot: Bot, strokes: Sequence[Stroke], pace: str, rng: np.random.Generator) -> Timetable:
    slow = PACES[pace] * bot.skill.delay * bot.character.delay
    efforts = np.array([PEN_LIFT + length(np.array(stroke)) / PEN_SPEED for stroke in strokes])
    efforts *= rng.uniform(0.8, 1.2, len(strokes))
    start, drawing = slow * rng.uniform(1500, 3500), slow * float(np.clip(efforts.sum(), *DRAWING))
    times = start + drawing * (np.cumsum(efforts) - efforts) / max(efforts.sum(), 1)
    planned = deque(
        (int(time), number, stroke) for number, (time, stroke) in enumerate(zip(times, strokes, strict=True))
    )
    first_look = start + drawing * bot.character.nerve
    return Timetable(planned, int(first_look), int(slow * BETWEEN_LOOKS), int(PACES[pace] * rng.uniform(*GIVING_UP)))
