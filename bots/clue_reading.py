"""How well a clue fits each card: what a bot sees on the card, plus the clues that it remembers for it."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from cachetools import LRUCache

from bots.card_sight import CardSight
from bots.characters import CAREFUL, STRONGEST, Bot, Character
from bots.clue_memory import MEANING as MEANING
from bots.clue_memory import WORDING as WORDING
from bots.clue_memory import ClueMemory, memory_model
from bots.clue_memory import yardstick as yardstick
from bots.tastes import SHARES, taste_of
from bots.thoughts import CardOdds
from cards.clue_lists import clue_language, simplified
from engine.dixit_state import Card
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from models.model import Model

PICTURE = 0.65
MEMORY = 2.0
"""The two weights turn the terms into log odds."""
DOUBT = 8
"""Every card starts with this much evidence of wording, so that a few shared letters prove little."""
_FLOORS = np.array([[30.0], [DOUBT]], dtype=np.float32)
_ORDINARY = np.array([[5.0], [0.01]], dtype=np.float32)
_PULLS = np.array([0.11, 0.85], dtype=np.float32)
"""For each of `ClueMemory`'s two sums: where it starts, what an unrelated clue adds, and the weight of its log."""
_AS_GOOD_AS_EYES = 300
"""A card's picture counts half once it has this many remembered clues, as they already say most of what it shows."""
RECALLED = 3
_EVEN = np.ones(SHARES, dtype=np.float32)


@dataclass(frozen=True)
class Reading:
    """Each array has shape (clues, cards)."""

    cosine: np.ndarray
    picture: np.ndarray
    memory: np.ndarray

    def fit(self, character: Character = CAREFUL) -> np.ndarray:
        return character.picture * self.picture + character.memory * self.memory


@dataclass(frozen=True)
class _Recollection:
    """What one memory makes of some clues."""

    memory: ClueMemory
    places: np.ndarray
    """Which of the clues it speaks to. The evidence has a row for each of those."""
    evidence: np.ndarray


@dataclass(frozen=True)
class _Hearing:
    """All that the models make of some clues. Each bot's reading follows from it."""

    for_pictures: np.ndarray
    for_memory: np.ndarray
    cosine: np.ndarray
    legible: np.ndarray
    """Shape (clues, 1): 0 where a memory knows the clue's language and the picture model does not."""
    recollections: tuple[_Recollection, ...]
    readings: dict[Bot, Reading] = field(default_factory=dict)


class ClueReader:
    def __init__(
        self,
        model: Model,
        pictures: np.ndarray,
        memories: Sequence[ClueMemory] = (),
        sight: CardSight | None = None,
        language: str = ENGLISH,
    ) -> None:
        """`pictures` has a row a card. A row of zeros is a card with no picture. A `sight` of them saves time.

        `language` is the table's. Its memory hears every clue, as a name or a title belongs to no language.
        """
        self.language = clue_language(language)
        self.model, self.pictures, self.memories = model, pictures, tuple(memories)
        general, mass = [memory for memory in self.memories if memory.language is None], np.zeros(len(pictures))
        for memory in general:
            mass[: len(memory.mass)] += memory.mass.sum(axis=1)
        self._sight = sight or CardSight(model, pictures)
        self.trust = self._sight.trust(model, general)
        self._reliance = (self.trust * _AS_GOOD_AS_EYES / (_AS_GOOD_AS_EYES + mass)).astype(np.float32)
        # Not functools' caches, which would refer back to the reader and keep its arrays until the next collection.
        self._lock = threading.RLock()
        self._hearings: LRUCache[str, _Hearing] = LRUCache(8)

    @property
    def cards(self) -> int:
        return len(self.pictures)

    @property
    def credit(self) -> str:
        """Name the model behind each term."""
        recalls = memory_model(self.model)
        if not self.memories or recalls is self.model:
            return self.model.title
        return Message("remark-two-models", pictures=self.model.title, memory=recalls.title)

    def credit_for(self, clue: str) -> str:
        """As `credit`, but a picture model that could not read this clue had no say."""
        recalls = memory_model(self.model)
        if recalls is self.model or self._hear([clue]).legible.all():
            return self.credit
        return Message("remark-memory-only", pictures=self.model.title, memory=recalls.title)

    @property
    def main_model(self) -> Model:
        """The model that must understand a clue: the memory's, where bots have a stock of clues for these cards."""
        stocked = any(not memory.heard_by_all for memory in self.memories)
        return memory_model(self.model) if stocked else self.model

    def _hear_afresh(self, clues: Sequence[str]) -> _Hearing:
        recalls = memory_model(self.model)
        texts = [simplified(clue) for clue in clues]
        for_pictures = self.model.embed_texts(texts)
        for_memory = recalls.embed_texts(texts) if self.memories and recalls is not self.model else for_pictures
        legible, recollections = np.ones((len(clues), 1), dtype=np.float32), []
        for memory in self.memories:
            places = np.flatnonzero([memory.language == self.language or memory.speaks_to(clue) for clue in clues])
            if len(places):
                evidence = memory.evidence([clues[place] for place in places.tolist()], for_memory[places])
                recollections.append(_Recollection(memory, places, evidence))
                if memory.language and not self.model.encoder.multilingual:
                    legible[places] = 0
        return _Hearing(for_pictures, for_memory, for_pictures @ self.pictures.T, legible, tuple(recollections))

    def _hear(self, clues: Sequence[str]) -> _Hearing:
        if len(clues) != 1:
            return self._hear_afresh(clues)
        with self._lock:
            if clues[0] not in self._hearings:
                self._hearings[clues[0]] = self._hear_afresh(clues)
            return self._hearings[clues[0]]

    def _memory_terms(self, hearing: _Hearing, tastes: np.ndarray) -> np.ndarray:
        """Return the weighted logs of each card's evidence less the median card's, shape (tastes, clues, cards).

        Every card is filled up to the fullest with unrelated clues, so that having many clues is no merit.
        """
        sums = np.zeros((len(tastes), len(hearing.cosine), 2, self.cards), dtype=np.float32)
        mass = np.zeros((len(tastes), len(hearing.cosine), 1, self.cards), dtype=np.float32)
        for each in hearing.recollections:
            weights, known = np.ones_like(tastes) if each.memory.heard_by_all else tastes, len(each.memory.mass)
            sums[:, each.places, :, :known] += np.tensordot(weights, each.evidence, (1, 3))
            mass[:, each.places, :, :known] += (weights @ each.memory.mass.T)[:, None, None]
        terms = _PULLS @ np.log(_FLOORS + sums + _ORDINARY * (mass.max(axis=3, keepdims=True) - mass))
        return terms - np.median(terms, axis=2, keepdims=True)

    def _readings(self, hearing: _Hearing, bots: Sequence[Bot]) -> list[Reading]:
        tastes = np.array([taste_of(bot) for bot in bots])
        seen = self._sight.standardised(hearing.for_pictures, tastes) * (PICTURE * self._reliance * hearing.legible)
        recalled = MEMORY * self._memory_terms(hearing, tastes)
        return [Reading(hearing.cosine, *terms) for terms in zip(seen, recalled, strict=True)]

    def read(self, clues: Sequence[str], bot: Bot = STRONGEST) -> Reading:
        """Read with the bot's own taste and knowledge. `Reading.fit` then weighs the terms by its character."""
        hearing = self._hear(clues)
        if bot not in hearing.readings:
            (hearing.readings[bot],) = self._readings(hearing, [bot])
        return hearing.readings[bot]

    def fits(self, clues: Sequence[str], bots: Sequence[Bot]) -> np.ndarray:
        """Return how well each clue fits each card for each bot, shape (bots, clues, cards)."""
        readings = self._readings(self._hear(clues), bots)
        return np.stack([reading.fit(bot.character) for reading, bot in zip(readings, bots, strict=True)])

    def _recalled(self, clue: str, card: Card, bot: Bot) -> tuple[str, ...]:
        """At a table in another language, the English memory is not quoted."""
        hearing, near = self._hear([clue]), []
        is_foreign = any(each.memory.language == self.language for each in hearing.recollections)
        for each in hearing.recollections:
            if is_foreign and not (each.memory.language or each.memory.heard_by_all):
                continue
            taste = _EVEN if each.memory.heard_by_all else taste_of(bot)
            near += each.memory.nearest(clue, hearing.for_memory[0], card, taste, RECALLED)
        return tuple(dict.fromkeys(text for _, text in sorted(near, reverse=True)))[:RECALLED]

    def explain(
        self, clue: str, cards: Sequence[Card], odds: np.ndarray, character: Character, bot: Bot = STRONGEST
    ) -> tuple[CardOdds, ...]:
        reading = self.read([clue], bot)
        return tuple(
            CardOdds(
                card,
                float(reading.cosine[0, card]),
                float(character.picture * reading.picture[0, card]),
                float(character.memory * reading.memory[0, card]),
                self._recalled(clue, card, bot),
                float(chance),
            )
            for card, chance in zip(cards, odds, strict=True)
        )
