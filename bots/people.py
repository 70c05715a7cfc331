"""How a table of people would take a clue. People are far less predictable than bots.

The constants were fitted to 9,000 real rounds of four to six players. `parlour bench clues` checks them on later ones.
"""

import math

import numpy as np

from bots.thoughts import Forecast
from engine.dixit import Dixit, Teams
from engine.dixit_state import Card

_SOFTENING = 2.33
"""Beyond about this fit, a still better one sways people less and less."""
_STORY_PULL, _DECOY_PULL = 0.417, 0.481
_HEAD_START = 0.691
"""In log odds. A person's clue means something to people, even where the model sees nothing in it."""
_AGREEMENT = 4.69
"""The concentration of a beta distribution. The lower it is, the more a whole table finds or misses together."""
_DECOY_SHARPNESS = 0.55
"""How closely the decoys that people lay follow the model's fit."""
_DEALS = 96


def _softened(fit: np.ndarray) -> np.ndarray:
    return _SOFTENING * np.arcsinh(fit / _SOFTENING)


def finding_odds(story: np.ndarray | float, decoys: np.ndarray, barred: int = 1) -> np.ndarray:
    """Return the odds that one person finds the story card, from its fit and the decoys' along the last axis.

    A voter has laid `barred` of the decoys, and rules those out.
    """
    pulls = np.exp(_DECOY_PULL * _softened(decoys)).mean(axis=-1) * (decoys.shape[-1] - barred)
    return 1 / (1 + pulls / np.exp(_STORY_PULL * _softened(np.asarray(story)) + _HEAD_START))


def spread(odds: np.ndarray, voters: int) -> Forecast:
    """Return how often none, some and all find the card, over tables that each have one of these odds."""

    def all_alike(each: np.ndarray) -> float:
        return float(np.mean(math.prod((_AGREEMENT * each + n) / (_AGREEMENT + n) for n in range(voters))))

    none, every = all_alike(1 - odds), all_alike(odds)
    return Forecast(none, 1 - none - every, every, float(odds.mean()))


def forecast(game: Dixit, fit: np.ndarray, card: Card, unseen: np.ndarray, rng: np.random.Generator) -> Forecast:
    """`fit` holds the clue's fit to each card of the deck, and `unseen` the cards that others may hold."""
    teams = isinstance(game, Teams)
    rivals, held = (game.sides, 2 * game.hand_size) if teams else (game.players - 1, game.hand_size)
    hands = fit[np.stack([np.resize(rng.permutation(unseen), (rivals, held)) for _ in range(_DEALS)])]
    liked = np.argsort(-(_DECOY_SHARPNESS * hands + rng.gumbel(size=hands.shape)), axis=-1)
    decoys = np.take_along_axis(hands, liked[..., : game.cards_to_add], axis=-1).reshape(_DEALS, -1)
    return spread(finding_odds(fit[card], decoys, 0 if teams else game.cards_to_add), game.voters)
