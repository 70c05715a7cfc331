"""A Dixit bot: it tells, bluffs and votes, with each variant's aim in mind."""

from dataclasses import dataclass

import numpy as np

from bots.characters import Bot
from bots.clue_reading import ClueReader
from bots.storytelling import Storyteller
from bots.thoughts import CardOdds, Decision, Thought
from bots.voting import chosen_cards
from engine.dixit import Dixit, Party
from engine.dixit_scoring import CROWD_CAP
from engine.dixit_state import Add, DixitView, Vote
from engine.messages import Message, sentences
from models.maths import softmax

FITS = (
    Message("remark-fits-hardly"),
    Message("remark-fits-little"),
    Message("remark-fits-well"),
    Message("remark-fits-very-well"),
)
FIT_RANKS = (0.75, 0.88, 0.96)
"""The share of the deck that a card must beat for each step up in `FITS`."""
PARTY_SHARPNESS = 0.3
"""In Party every card was laid to suit the clue, so a better fit sways a voter less."""
HERDING = 3
"""How strongly Party's voters are expected to gather on the card that is both liked and safe."""


def _because(card: CardOdds) -> str:
    if card.recalled and card.memory > max(card.picture, 0):
        return Message("remark-because-recalled", clue=card.recalled[0])
    return Message("remark-because-picture") if card.picture > 0 else Message("remark-because-nothing")


def _draw(odds: np.ndarray, rng: np.random.Generator) -> int:
    return int(rng.choice(len(odds), p=odds / odds.sum()))


def party_odds(fit: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each card's odds of the red marker, and of another player's vote."""
    appeal = softmax(PARTY_SHARPNESS * fit)
    return appeal, softmax(HERDING * np.log(appeal * (1 - appeal) + 1e-12))


def party_points(appeal: np.ndarray, crowd: np.ndarray, others: int, red: int | None) -> np.ndarray:
    """Return what a bot expects from voting for each card. Only the storyteller knows the place of the `red` marker."""
    safe = 1 - appeal if red is None else np.arange(len(appeal)) != red
    alone = (1 - crowd) ** others  # A lone vote scores 0 and not 1.
    return safe * np.minimum(CROWD_CAP, 1 + others * crowd - alone)


@dataclass(frozen=True)
class DixitBot:
    bot: Bot
    game: Dixit
    reader: ClueReader
    storyteller: Storyteller

    def act(self, view: DixitView, rng: np.random.Generator) -> Decision:
        party = isinstance(self.game, Party)
        if view.phase == "add":
            return self._add(view)
        if view.phase == "vote":
            return self._party_vote(view, rng) if party else self._vote(view)
        if party:
            return self.storyteller.tell_blind(self.bot, view, rng)
        return self.storyteller.tell(self.bot, self.game, view, rng)

    def best_fit(self, view: DixitView) -> int:
        """Return how well the best card in hand fits, as a place in `FITS`. Partners may tell each other this."""
        fit = self._fit(view)
        return int(np.searchsorted(FIT_RANKS, (fit < fit[list(view.hand)].max()).mean()))

    def _fit(self, view: DixitView) -> np.ndarray:
        return self.reader.read([view.clue], self.bot).fit(self.bot.character)[0].astype(np.float64)

    def _explain(self, view: DixitView, cards: tuple[int, ...], odds: np.ndarray) -> tuple[CardOdds, ...]:
        return self.reader.explain(view.clue, cards, odds, self.bot.character, self.bot)

    def _add(self, view: DixitView) -> Decision:
        fit = self._fit(view)[list(view.hand)]
        places = np.argsort(-fit, kind="stable")[: view.cards_to_add]
        cards = tuple(view.hand[place] for place in places)
        why = self._explain(view, cards, softmax(fit)[places])
        return Decision(Add(view.seat, cards), Thought(Message("remark-decoy", because=_because(why[0])), cards=why))

    def _vote(self, view: DixitView) -> Decision:
        fit = self._fit(view)[list(view.table)]
        fit[[slot - 1 for slot in view.barred_slots]] = -np.inf
        first, second = map(int, chosen_cards(fit, view.most_votes))
        why = self._explain(view, view.table, softmax(fit))
        slots = [first + 1]
        remark: str = Message("remark-vote", slot=first + 1, odds=why[first].odds, because=_because(why[first]))
        if second != first:
            slots.append(second + 1)
            remark = sentences(remark, Message("remark-second-vote", slot=second + 1))
        return Decision(Vote(view.seat, tuple(slots)), Thought(remark, cards=why))

    def _party_vote(self, view: DixitView, rng: np.random.Generator) -> Decision:
        """Seek the crowd. The storyteller spoils a popular card, so the most popular is not always the best.

        Only the red marker is laid by chance, as a trap that could be foreseen would catch nobody.
        """
        appeal, crowd = party_odds(self._fit(view)[list(view.table)])
        red = _draw(appeal, rng) if view.seat == view.storyteller else None
        points = party_points(appeal, crowd, view.players - 1, red)
        choice = int(points.argmax())
        remark: str = Message("remark-crowd", slot=choice + 1, points=float(points[choice]))
        if red is not None:
            remark = sentences(remark, Message("remark-trap", slot=red + 1))
        elif choice != appeal.argmax():
            feared = Message("remark-feared-trap", slot=int(appeal.argmax()) + 1, odds=float(appeal.max()))
            remark = sentences(remark, feared)
        vote = Vote(view.seat, (choice + 1,), None if red is None else red + 1)
        return Decision(vote, Thought(remark, cards=self._explain(view, view.table, crowd)))
