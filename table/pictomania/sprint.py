"""The sketch sprint: six prompts against the clock, while the bot guesses aloud."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from bots.handwriting import Handwriting
from bots.sketch_reading import SketchReader, look
from cards.topics import every_topic_card, topic_cards
from engine.contract import require
from engine.messages import Message
from engine.pictomania import SYMBOLS, check_whole_drawing
from engine.pictomania_state import Points
from models.maths import softmax
from models.model import Model
from table.storage.profile import SPRINT_START, Profile

PROMPTS = 6
SECONDS = 20
BROUGHT_BACK = 3
GUESSES_SHOWN = 4
SURE = 0.3
LONGEST_GAP = 180
"""Seconds between two drawings of one sprint."""


@dataclass(frozen=True)
class Glance:
    guesses: tuple[tuple[str, float], ...]
    """The likeliest prompts, with their odds."""
    confidence: float
    """The odds of the right prompt."""
    named: bool
    """Whether the bot is sure enough of the right prompt to call it out."""


@cache
def _levels() -> dict[str, str]:
    return {prompt: card.level for card in every_topic_card() for prompt in card.prompts}


def sprints_of(profile: Profile) -> list[list[float]]:
    """Return the success of each drawing, sprint by sprint. Where no start was noted, a long gap stands for one."""
    sprints: list[list[float]] = []
    last, start_noted = -math.inf, False
    for drawn in profile.drawing_log():
        if drawn.place == SPRINT_START:
            sprints.append([])
            start_noted = True
        elif drawn.place == "sprint":
            if (not start_noted and drawn.at - last > LONGEST_GAP) or len(sprints[-1]) == PROMPTS:
                sprints.append([])
            sprints[-1].append(drawn.success)
            last = drawn.at
    return [each for each in sprints if each]


def choose_prompts(profile: Profile) -> list[tuple[str, bool]]:
    """Return each prompt, and whether it is back because it went badly before."""
    levels = _levels()
    back = [prompt for prompt, _ in profile.worst_prompts() if prompt in levels][:BROUGHT_BACK]
    green = [each for card in topic_cards() if card.level == "green" for each in card.prompts if each not in back]
    return [
        (prompt, prompt in back) for prompt in random.sample(back + random.sample(green, PROMPTS - len(back)), PROMPTS)
    ]


@lru_cache(64)
def _sought_among(prompt: str) -> list[str]:
    """A green prompt is sought among all green ones, and a harder one among six cards, as on the table."""
    require(prompt in _levels(), Message("pictomania-no-such-prompt"))
    own = next(card for card in every_topic_card() if prompt in card.prompts)
    cards = [own if card.title == own.title else card for card in topic_cards() if card.level == own.level]
    if own.level != "green":
        cards = sorted(cards, key=lambda card: card != own)[:SYMBOLS]
    return [each for card in cards for each in card.prompts]


def reader_for(model: Model, prompt: str) -> SketchReader:
    return SketchReader(model, _sought_among(prompt))


def glance(
    model: Model, prompt: str, strokes: Sequence[Points], pen: str | None, hand: Handwriting | None = None
) -> Glance:
    check_whole_drawing(strokes)
    reader = reader_for(model, prompt)
    if not strokes:
        return Glance((), 0, False)
    (sight,) = look(reader.model, [strokes], pen)
    odds = softmax(reader.scores(sight) + (hand.evidence(reader.model, reader.prompts, sight) if hand else 0))
    best = np.argsort(-odds)[:GUESSES_SHOWN]
    guesses = tuple((reader.prompts[place], float(odds[place])) for place in best)
    return Glance(guesses, float(odds[reader.prompts.index(prompt)]), guesses[0][0] == prompt and guesses[0][1] >= SURE)


def note_result(profile: Profile, place: str, prompt: str, strokes: Sequence[Points], named: bool) -> None:
    with profile.db.transaction():
        profile.note_drawing(place, prompt, float(named))
        profile.drawing_memory.remember(prompt, strokes)
