"""Deals the Dixit puzzles. They follow from a seed and the cards' words alone, so they are the same with any model."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from cards.clue_lists import remembered, repertoire, words_of
from cards.decks import our_deck
from engine.contract import Action, Seat, shuffled
from engine.dixit_state import Add, Card, DixitState, Tell
from engine.match import Match, Timed
from engine.messages.catalogue import ENGLISH
from table.dixit.position import Position
from table.dixit.set_up import set_up_dixit
from table.setup import HUMAN, Options, Setup
from table.storage.attempts import Level
from table.storage.moves import Move

_PLAYERS = 6
_TELLER = 0
_FIND_RANKS: dict[Level, float] = {"novice": 0.04, "regular": 0.2, "expert": 0.45}
_DECOY_RANKS: dict[Level, float] = {"novice": 0.0, "regular": 0.005, "expert": 0.015}
"""Where a puzzle's clue stands among all that the storyteller could give, from the easiest at 0 to the hardest at 1."""
_PLAYERS_FOR_A_CLUE: dict[Level, int] = {"novice": 6, "regular": 5, "expert": 4}
"""With fewer voters it is harder to be found by some, but not all."""


@cache
def _word_weights(language: str) -> dict[str, dict[Card, float]]:
    """Return how much each word says for each card that it is remembered with.

    A word that stands only once counts for little, as it is more often a learned reference than what people would see.
    """
    counts: dict[str, Counter[Card]] = {}
    for place, card in enumerate(our_deck().cards):
        for word in words_of(" ".join(remembered(language)[card.key])):
            counts.setdefault(word.removesuffix("s"), Counter())[place] += 1
    cards = len(our_deck().cards)
    return {
        word: {
            card: round(math.log(0.2 + count) * math.log(cards / len(of_word)), 4) for card, count in of_word.items()
        }
        for word, of_word in counts.items()
    }


def _fit(clue: str, card: Card, language: str) -> float:
    return round(
        sum(_word_weights(language).get(word.removesuffix("s"), {}).get(card, 0) for word in words_of(clue)), 4
    )


def _best_first(clue: str, cards: Sequence[Card], language: str) -> list[Card]:
    return sorted(cards, key=lambda card: -_fit(clue, card, language))


def _dealt(seed: int, level: Level, players: int = _PLAYERS, human: Seat = HUMAN) -> tuple[Setup, DixitState]:
    setup = set_up_dixit(Options("dixit", players, level), our_deck(), seed, human)
    return setup, Match(setup.game, seed).state


def _stories(state: DixitState, language: str) -> tuple[Tell, ...]:
    cards = our_deck().cards
    tells = (
        Tell(_TELLER, clue, card) for card in state.hands[_TELLER] for clue in repertoire(language)[cards[card].key]
    )
    return shuffled(tells, state.seed, "stories")


def _position(setup: Setup, actions: Sequence[Action]) -> Position:
    return Position(setup, tuple(Move(Timed(0, action)) for action in actions))


@lru_cache(128)
def find_puzzle(seed: int, level: Level, language: str = ENGLISH) -> Position:
    setup, state = _dealt(seed, level)
    rivals = [seat for seat in range(_PLAYERS) if seat not in (_TELLER, HUMAN)]

    def lead(tell: Tell) -> float:
        assert tell.card is not None
        return _fit(tell.clue, tell.card, language) - max(
            _fit(tell.clue, card, language) for seat in rivals for card in state.hands[seat]
        )

    stories = sorted(_stories(state, language), key=lead, reverse=True)
    tell = stories[int(_FIND_RANKS[level] * len(stories))]
    decoys = [Add(seat, (_best_first(tell.clue, state.hands[seat], language)[0],)) for seat in rivals]
    unused = Add(
        HUMAN, (_best_first(tell.clue, state.hands[HUMAN], language)[-1],)
    )  # The player is not shown this one.
    return _position(setup, [tell, *decoys, unused])


@lru_cache(128)
def decoy_puzzle(seed: int, level: Level, language: str = ENGLISH) -> Position:
    setup, state = _dealt(seed, level)

    def lead(tell: Tell) -> float:
        """One card of the hand should stand out from the others, and stand a chance against the story card."""
        assert tell.card is not None
        first, second, *_ = sorted((_fit(tell.clue, card, language) for card in state.hands[HUMAN]), reverse=True)
        return first - max(second, _fit(tell.clue, tell.card, language))

    stories = sorted(_stories(state, language), key=lead, reverse=True)
    return _position(setup, [stories[int(_DECOY_RANKS[level] * len(stories))]])


def clue_puzzle(seed: int, level: Level, language: str = ENGLISH) -> Position:
    return _position(_dealt(seed, level, _PLAYERS_FOR_A_CLUE[level], human=_TELLER)[0], [])
