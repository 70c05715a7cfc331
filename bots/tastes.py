"""Each bot's lasting taste. It is why bots disagree, as none of them votes by chance.

Remembered clues fall into `SHARES` shares by a hash, and the numbers of an embedding by their place. A taste gives each
share a weight.
"""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from bots.characters import ROSTER, STRONGEST, Bot, Skill
from engine.contract import shuffled

SHARES = 12
_FAVOURITES = 4
_FONDNESS = 6.0
"""A bot has this many favourite shares, and each weighs this many times as much as another."""


def share_of(card: int, clue: str) -> int:
    return zlib.crc32(f"{card} {clue}".encode(errors="replace")) % SHARES


@cache
def taste_of(bot: Bot) -> np.ndarray:
    """Return a weight for each share, which is 0 where the bot knows nothing. The strongest bot has no favourites."""
    liked = np.array(shuffled(range(SHARES), 0, f"taste of {bot.name}"))
    weights = np.ones(SHARES, dtype=np.float32)
    if bot.name != STRONGEST.name:
        weights[liked[:_FAVOURITES]] = _FONDNESS
    weights /= weights.mean()
    weights[liked[max(1, round(bot.skill.knows * SHARES)) :]] = 0
    weights.flags.writeable = False
    return weights


def audience(skill: Skill) -> Sequence[Bot]:
    """Return every bot at one skill, to imagine a table with."""
    return [replace(bot, skill=skill) for bot in ROSTER.values()]
