"""Choose a card and a clue that some of the table will find, but not all."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache

import numpy as np

from bots.characters import Bot
from bots.clue_reading import ClueReader
from bots.listeners import imagine
from bots.tastes import audience
from bots.thoughts import Decision, Thought
from cards.clue_lists import plain, repertoire
from engine.dixit import Dixit
from engine.dixit_state import Card, DixitView, Tell
from engine.messages import Message

BROWSED = 500
"""How much of the general repertoire is tried on cards that have no clues of their own."""
AIM = 0.5
"""The share of voters who should find the card."""
SAFE = 0.88
"""The odds of some but not all finding it, beyond which other merits decide."""
_NOVICE_CHOICES = 3
"""A bot that does not reason says any of this many of its better clues."""
AMBIGUITY, BREADTH = 0.25, 0.2
"""The worth of good decoys, and of a clue that was written for several cards.

Without them, bots favour clues that the model finds hard but any reader finds obvious.
"""


@cache
def _cards_told_by(language: str) -> Counter[str]:
    return Counter(plain(clue) for clues in repertoire(language).values() for clue in clues)


class Storyteller:
    def __init__(self, reader: ClueReader, own_clues: Sequence[Sequence[str]], barred: Collection[str]) -> None:
        """`own_clues` holds the repertoire of each card, and `barred` the clues that may not be said."""
        self.reader, self.own_clues, self.barred = reader, own_clues, {plain(clue) for clue in barred}

    def _fresh(self, clues: Sequence[str], most: int, view: DixitView, rng: np.random.Generator) -> list[str]:
        barred, fresh = self.barred | {plain(turn.clue) for turn in view.history}, list[str]()
        for place in rng.permutation(len(clues)):
            if len(fresh) < most and plain(clues[place]) not in barred:
                fresh.append(clues[place])
        return fresh

    def _general(self, most: int, view: DixitView, rng: np.random.Generator) -> list[str]:
        every = [clue for clues in repertoire(self.reader.language).values() for clue in clues]
        return self._fresh(every, most, view, rng) or every[:most]

    def _candidates(self, bot: Bot, view: DixitView, rng: np.random.Generator) -> list[tuple[Card, str]]:
        tries = bot.skill.clues_tried
        pairs = [(card, clue) for card in view.hand for clue in self._fresh(self.own_clues[card], tries, view, rng)]
        if pairs:
            return pairs
        clues = self._general(BROWSED, view, rng)
        fit = self.reader.read(clues, bot).fit(bot.character)
        return [(card, clues[row]) for card in view.hand for row in np.argsort(-fit[:, card])[:tries]]

    def tell(self, bot: Bot, game: Dixit, view: DixitView, rng: np.random.Generator) -> Decision:
        cards, clues = zip(*self._candidates(bot, view, rng), strict=True)
        unseen = np.setdiff1d(np.arange(self.reader.cards), view.hand)
        listeners = self.reader.fits(clues, [other for other in audience(bot.skill) if other.name != bot.name])
        imagined = imagine(game, listeners.mean(axis=0), cards, unseen, rng, listeners)
        some, share = np.array([(each.some, each.share) for each in imagined.forecasts]).T
        breadth = np.log([_cards_told_by(self.reader.language)[plain(clue)] or 1 for clue in clues])
        worth = 3 * np.minimum(some, SAFE) - 0.5 * abs(share - AIM) + AMBIGUITY * imagined.lures + BREADTH * breadth
        best = int(worth.argmax() if bot.skill.reasons else rng.choice(np.argsort(-worth)[:_NOVICE_CHOICES]))
        forecast = imagined.forecasts[best]
        remark = Message("remark-story", odds=float(forecast.some))
        why = self.reader.explain(clues[best], [cards[best]], np.ones(1), bot.character, bot)
        return Decision(Tell(view.seat, clues[best], cards[best]), Thought(remark, cards=why, forecast=forecast))

    def tell_blind(self, bot: Bot, view: DixitView, rng: np.random.Generator) -> Decision:
        """In Party the hand is unseen, so a good clue is one that many cards answer."""
        clues = self._general(5 * bot.skill.clues_tried, view, rng)
        fit = self.reader.read(clues, bot).fit(bot.character)
        breadth = np.sort(fit, axis=1)[:, -max(2, self.reader.cards // 8) :].mean(axis=1)
        remark = Message("remark-blind-story", clues=len(clues))
        return Decision(Tell(view.seat, clues[int(breadth.argmax())]), Thought(remark))
