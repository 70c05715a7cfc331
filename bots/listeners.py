"""Imagine a turn before it is played: the decoys that others might hold, and how they would vote."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bots.thoughts import Forecast
from engine.dixit import Dixit, Teams
from engine.dixit_state import Card

DEALS = 48
LISTENER_SHARPNESS = 1.7


@dataclass(frozen=True)
class Imagined:
    forecasts: list[Forecast]
    decoys: np.ndarray
    """The cards laid against each clue in each imagined deal, shape (clues, deals, decoys)."""
    lures: np.ndarray
    """How well the decoys fit each clue, on average."""


def imagine(
    game: Dixit, fit: np.ndarray, cards: Sequence[Card], unseen: np.ndarray, rng: np.random.Generator
) -> Imagined:
    """`fit` has shape (clues, deck), `cards` holds each clue's card, and `unseen` the cards that others may hold."""
    teams = isinstance(game, Teams)
    rivals, held = (game.sides, 2 * game.hand_size) if teams else (game.players - 1, game.hand_size)
    deals = np.stack([np.resize(rng.permutation(unseen), (rivals, held)) for _ in range(DEALS)])
    best = np.argsort(-fit[:, deals], axis=-1)[..., : game.cards_to_add]
    decoys = np.take_along_axis(deals[None], best, axis=-1)
    clue = np.arange(len(cards))
    lures = fit[clue[:, None, None, None], decoys]
    lead = lures - fit[clue, cards][:, None, None, None]
    pull = np.exp(np.clip(LISTENER_SHARPNESS * lead, -20, 20)).sum(axis=-1, dtype=np.float64)
    total = pull.sum(axis=-1, keepdims=True)
    others = total.repeat(rivals - 1, axis=-1) if teams else total - pull  # In Classic nobody votes for their own.
    finds = 1 / (1 + others)
    none, every = (1 - finds).prod(axis=-1).mean(axis=1), finds.prod(axis=-1).mean(axis=1)
    forecasts = [
        Forecast(float(nobody), float(max(0, 1 - nobody - everybody)), float(everybody), float(share))
        for nobody, everybody, share in zip(none, every, finds.mean(axis=(1, 2)), strict=True)
    ]
    return Imagined(forecasts, decoys.reshape(len(cards), DEALS, -1), lures.mean(axis=(1, 2, 3)))
