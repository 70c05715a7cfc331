"""Imagine a turn before it is played: the decoys that others might hold, and how they would vote."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bots.thoughts import Forecast
from bots.voting import chosen_cards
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


def _by_chance(game: Dixit, fit: np.ndarray, cards: Sequence[Card], hands: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Imagine strangers, who all read a clue alike and then vote by the odds."""
    best = np.argsort(-fit[:, hands], axis=-1)[..., : game.cards_to_add]
    decoys = np.take_along_axis(hands[None], best, axis=-1)
    clue = np.arange(len(cards))
    lead = fit[clue[:, None, None, None], decoys] - fit[clue, cards][:, None, None, None]
    pull = np.exp(np.clip(LISTENER_SHARPNESS * lead, -20, 20)).sum(axis=-1, dtype=np.float64)
    total = pull.sum(axis=-1, keepdims=True)
    others = total.repeat(hands.shape[1] - 1, axis=-1) if isinstance(game, Teams) else total - pull
    return decoys, 1 / (1 + others)


def _by_taste(
    game: Dixit, fits: np.ndarray, cards: Sequence[Card], hands: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Seat the listeners anew for each deal. Each lays and votes as a bot does, by its own reading."""
    (deals, rivals, _), teams = hands.shape, isinstance(game, Teams)
    seats = np.stack([np.resize(rng.permutation(len(fits)), game.players - 1) for _ in range(deals)])
    by_clue = np.ascontiguousarray(fits.transpose(1, 0, 2)).reshape(len(cards), -1)
    starts = seats[..., None] * fits.shape[2]  # Where each seat's reading starts in a row of `by_clue`.
    best = np.argsort(-by_clue[:, starts[:, :rivals] + hands], axis=-1)[..., : game.cards_to_add]
    decoys = np.take_along_axis(hands[None], best, axis=-1)
    story = np.broadcast_to(np.array(cards)[:, None, None], (len(cards), deals, 1))
    table = np.concatenate([decoys.reshape(len(cards), deals, -1), story], axis=-1)
    places = (starts[:, rivals:] if teams else starts) + table[:, :, None]
    seen = np.take_along_axis(by_clue, places.reshape(len(cards), -1), axis=1).reshape(places.shape)
    if not teams:  # Nobody votes for their own card.
        seen[:, :, np.arange(rivals)[:, None] == np.arange(table.shape[-1]) // game.cards_to_add] = -np.inf
    first, second = chosen_cards(seen, game.most_votes)
    return decoys, (np.maximum(first, second) == table.shape[-1] - 1).astype(float)


def imagine(
    game: Dixit,
    fit: np.ndarray,
    cards: Sequence[Card],
    unseen: np.ndarray,
    rng: np.random.Generator,
    listeners: np.ndarray | None = None,
    deals: int = DEALS,
) -> Imagined:
    """`fit` has shape (clues, deck), `cards` holds each clue's card, and `unseen` the cards that others may hold.

    `listeners` holds the fits of the bots that might sit at the table, shape (bots, clues, deck).
    """
    teams = isinstance(game, Teams)
    rivals, held = (game.sides, 2 * game.hand_size) if teams else (game.players - 1, game.hand_size)
    hands = np.stack([np.resize(rng.permutation(unseen), (rivals, held)) for _ in range(deals)])
    if listeners is None:
        decoys, finds = _by_chance(game, fit, cards, hands)
    else:
        decoys, finds = _by_taste(game, listeners, cards, hands, rng)
    none, every = (1 - finds).prod(axis=-1).mean(axis=1), finds.prod(axis=-1).mean(axis=1)
    forecasts = [
        Forecast(float(nobody), float(max(0, 1 - nobody - everybody)), float(everybody), float(share))
        for nobody, everybody, share in zip(none, every, finds.mean(axis=(1, 2)), strict=True)
    ]
    decoys = decoys.reshape(len(cards), deals, -1)
    return Imagined(forecasts, decoys, fit[np.arange(len(cards))[:, None, None], decoys].mean(axis=(1, 2)))
