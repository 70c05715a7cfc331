"""Advice for the player, worked out as the bots would from the player's own view."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from bots.characters import CAREFUL, REGULAR, Bot
from bots.clue_reading import ClueReader
from bots.listeners import DEALS, imagine
from bots.tastes import audience
from bots.thoughts import CardOdds, Forecast
from engine.dixit import Dixit
from engine.dixit_state import Card
from engine.messages import Message
from models.maths import softmax

DECOYS_SHOWN = 4
_TOO_LIKELY = 0.3
_A_REAL_FIT = 0.55


@dataclass(frozen=True)
class ClueAdvice:
    forecast: Forecast
    why: CardOdds
    decoys: tuple[tuple[Card, float], ...]
    """The likeliest decoys, each with the chance that it is laid."""

    @property
    def verdict(self) -> str:
        if self.forecast.share > 0.72 or self.forecast.all > _TOO_LIKELY:
            return Message("coach-too-plain")
        if self.forecast.share < 0.25 or self.forecast.none > _TOO_LIKELY:
            return Message("coach-too-obscure")
        if self.why.picture + self.why.memory < _A_REAL_FIT:
            return Message("coach-no-link")
        return Message("coach-good")


def try_clue(
    reader: ClueReader, game: Dixit, card: Card, clue: str, held: Collection[Card] = (), bots: Sequence[Bot] = ()
) -> ClueAdvice:
    """`bots` are those at the table. Without them, the forecast is for a table of regulars."""
    listeners = reader.fits([clue], bots or audience(REGULAR))
    unseen = np.setdiff1d(np.arange(reader.cards), [card, *held])
    imagined = imagine(game, reader.read([clue]).fit(), [card], unseen, np.random.default_rng(0), listeners)
    laid = Counter(imagined.decoys.ravel().tolist()).most_common(DECOYS_SHOWN)
    (why,) = reader.explain(clue, [card], np.ones(1), CAREFUL)
    return ClueAdvice(imagined.forecasts[0], why, tuple((decoy, min(1, count / DEALS)) for decoy, count in laid))


def card_odds(reader: ClueReader, clue: str, cards: Sequence[Card]) -> dict[Card, float]:
    """Return the chance that each of these cards is the one that a clue means."""
    return dict(zip(cards, softmax(reader.read([clue]).fit()[0, list(cards)]).tolist(), strict=True))
