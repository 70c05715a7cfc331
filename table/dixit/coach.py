"""Advice for the player, worked out as the bots would from the player's own view."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from bots import people
from bots.characters import CAREFUL, REGULAR, Bot
from bots.clue_reading import ClueReader
from bots.listeners import imagine
from bots.tastes import audience
from bots.thoughts import CardOdds, Forecast
from cards.clue_lists import plain, repertoire, words_of
from cards.decks import Deck
from cards.visible import only_names
from engine.dixit import Dixit
from engine.dixit_state import Card
from engine.messages import Message
from models.maths import softmax
from table.dixit import verdicts
from table.dixit.verdicts import Verdict

DECOYS_SHOWN = 4
_DEALS = 192
_BROWSED, _TRIED = 400, 12
"""For a card with no clues of its own: how many of the other cards' clues are read, and how many are then tried."""
_FINALISTS = 6
_BETTER_OFFERED = 3
_STEM = 4


@dataclass(frozen=True)
class ClueAdvice:
    forecast: Forecast
    why: CardOdds
    decoys: tuple[tuple[Card, float], ...]
    """The likeliest decoys, each with the chance that it is laid."""
    voters: int = 5
    only_names: bool = False
    """Whether the clue only names what is on the card."""

    @property
    def for_bots(self) -> Verdict:
        return verdicts.for_bots(self.forecast, self.voters, verdicts.is_understood(self.why))

    @property
    def verdict(self) -> str:
        if self.for_bots is Verdict.GUESSWORK:
            return Message("coach-no-link")
        return self._worded(self.for_bots)

    def verdict_for_people(self, forecast: Forecast) -> str:
        verdict = verdicts.for_people(forecast, self.voters, verdicts.is_understood(self.why))
        if verdict is Verdict.GUESSWORK:
            return Message("coach-no-link-people")
        if self.only_names:
            return Message("coach-only-names")
        return Message("coach-for-people", verdict=verdict.name.lower(), share=forecast.share)

    def _worded(self, verdict: Verdict) -> str:
        if verdict is Verdict.GOOD:
            return Message("coach-only-names") if self.only_names else Message("coach-good")
        return Message("coach-too-plain") if verdict is Verdict.TOO_PLAIN else Message("coach-too-obscure")

    @property
    def note(self) -> str | None:
        """What there is to know about the clue itself, whatever its odds."""
        if self.only_names:
            return Message("coach-note-only-names")
        return None if verdicts.is_understood(self.why) else Message("coach-note-no-link")


@dataclass(frozen=True)
class Suggestion:
    card: Card
    clue: str
    forecast: Forecast


def _unseen(reader: ClueReader, card: Card, held: Collection[Card]) -> np.ndarray:
    return np.setdiff1d(np.arange(reader.cards), [card, *held])


def try_clue(
    reader: ClueReader,
    game: Dixit,
    card: Card,
    clue: str,
    held: Collection[Card] = (),
    bots: Sequence[Bot] = (),
    deck: Deck | None = None,
) -> ClueAdvice:
    """`bots` are those at the table. Without them, the forecast is for a table of regulars."""
    listeners, rng = reader.fits([clue], bots or audience(REGULAR)), np.random.default_rng(0)
    imagined = imagine(game, reader.read([clue]).fit(), [card], _unseen(reader, card, held), rng, listeners, _DEALS)
    laid = Counter(imagined.decoys.ravel().tolist()).most_common(DECOYS_SHOWN)
    (why,) = reader.explain(clue, [card], np.ones(1), CAREFUL)
    decoys = tuple((decoy, min(1, count / _DEALS)) for decoy, count in laid)
    return ClueAdvice(
        imagined.forecasts[0], why, decoys, game.voters, bool(deck and only_names(deck.cards[card], clue))
    )


def forecast_for_people(
    reader: ClueReader, game: Dixit, card: Card, clue: str, held: Collection[Card] = ()
) -> Forecast:
    fit = reader.read([clue]).fit()[0]
    return people.forecast(game, fit, card, _unseen(reader, card, held), np.random.default_rng(0))


def _candidates(reader: ClueReader, deck: Deck, card: Card) -> list[str]:
    if own := repertoire(reader.language).get(deck.cards[card].key):
        return [clue for clue in own if not only_names(deck.cards[card], clue)]
    every = list(dict.fromkeys(clue for clues in repertoire(reader.language).values() for clue in clues))
    browsed = every[:: max(1, len(every) // _BROWSED)]
    return [browsed[place] for place in np.argsort(-reader.read(browsed).fit()[:, card])[:_TRIED]]


def _unlike(suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    """Put last each clue that shares a long word with an earlier one."""
    fresh, repeating, stems = list[Suggestion](), list[Suggestion](), set[str]()
    for suggestion in suggestions:
        own = {word[:_STEM] for word in words_of(suggestion.clue) if len(word) >= _STEM}
        (repeating if own & stems else fresh).append(suggestion)
        stems |= own
    return fresh + repeating


def better_clues(
    reader: ClueReader,
    game: Dixit,
    deck: Deck,
    card: Card,
    said: Collection[str],
    held: Collection[Card] = (),
    bots: Sequence[Bot] = (),
) -> list[Suggestion]:
    """Return the clues for a card, other than those `said`, that some are likeliest to find but not all.

    The best of a first trial are tried again on fresh deals, so that luck in the first does not flatter them.
    """
    barred = set(map(plain, said))
    clues = [clue for clue in _candidates(reader, deck, card) if plain(clue) not in barred]
    if not clues:
        return []
    unseen, rng = _unseen(reader, card, held), np.random.default_rng(1)
    listeners = reader.fits(clues, bots or audience(REGULAR))
    fit = listeners.mean(axis=0)
    first = imagine(game, fit, [card] * len(clues), unseen, rng, listeners).forecasts
    promise = [(fit[place, card] >= verdicts.A_REAL_FIT, first[place].some) for place in range(len(clues))]
    best = sorted(range(len(clues)), key=promise.__getitem__, reverse=True)[:_FINALISTS]
    second = imagine(game, fit[best], [card] * len(best), unseen, rng, listeners[:, best], _DEALS).forecasts
    ranked = sorted(zip(best, second, strict=True), key=lambda pair: (promise[pair[0]][0], pair[1].some), reverse=True)
    return _unlike([Suggestion(card, clues[place], forecast) for place, forecast in ranked])[:_BETTER_OFFERED]


def card_odds(reader: ClueReader, clue: str, cards: Sequence[Card]) -> dict[Card, float]:
    """Return the chance that each of these cards is the one that a clue means."""
    return dict(zip(cards, softmax(reader.read([clue]).fit()[0, list(cards)]).tolist(), strict=True))
