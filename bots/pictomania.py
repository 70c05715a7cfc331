"""A Pictomania bot for one round: what it draws, when it guesses, and whether it risks a bonus."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from bots import sketching
from bots.characters import Bot
from bots.deduction import number_odds, sheep_risk
from bots.handwriting import Handwriting
from bots.sketch_reading import Sight, SketchReader, look
from bots.thoughts import Decision, NumberOdds, Thought
from cards.ink import Stroke
from engine.contract import Seat
from engine.messages import Message
from engine.pictomania_scoring import NUMBERS, Guess
from engine.pictomania_state import Board, PictomaniaView, Secret, Stop, TakeBonus, Topics
from models.maths import softmax
from models.model import Model

UNFINISHED = 0.6
"""How far a bot trusts a board that is still changing."""
TRUST, TRUST_A_STROKE = 0.55, 0.15
"""How far it trusts a board with few strokes: fully from the third."""
NOVICE_NERVE = 0.6
"""A bot that does not reason guesses at this share of its character's usual certainty."""
WRONG_GUESS = 0.3
"""The assumed odds that any one guess at a bot's own drawing is wrong."""


class Onlooker:
    """Reads the boards of one round. All bots share it, so each state of a board is looked at once."""

    def __init__(self, model: Model, topics: Topics, hands: Mapping[Seat, Handwriting] | None = None) -> None:
        """`hands` holds what the bots have learnt of how some seats draw."""
        self.model, self.topics, self._hands = model.for_drawings, topics, hands or {}
        self.reader = SketchReader(self.model, [prompt for card in topics for prompt in card])
        self._latest: dict[Seat, tuple[Board, Sight]] = {}

    def sight(self, drawer: Seat, board: Board) -> Sight:
        if drawer not in self._latest or self._latest[drawer][0] != board:
            self._latest[drawer] = board, look(self.model, [[drawn.points for drawn in board]])[0]
        return self._latest[drawer][1]

    def scores(self, drawer: Seat, board: Board) -> np.ndarray:
        """Return shape (6, 7). An empty board favours nothing."""
        scores = self.read(drawer, self.sight(drawer, board)) if board else np.zeros(len(self.reader.prompts))
        return scores.reshape(len(self.topics), len(NUMBERS)).astype(np.float64)

    def read(self, drawer: Seat, sight: Sight) -> np.ndarray:
        """Return the log odds of each prompt, up to a constant."""
        scores, hand = self.reader.scores(sight), self._hands.get(drawer)
        return scores + hand.evidence(self.model, self.reader.prompts, sight) if hand else scores


def _secret(view: PictomaniaView) -> Secret:
    assert view.secret, "Bots do not act during the reading time."
    return view.secret


class PictomaniaBot:
    def __init__(self, bot: Bot, onlooker: Onlooker, recipes_for: Callable[[str], Sequence[str]]) -> None:
        self.bot, self.onlooker, self.recipes_for = bot, onlooker, recipes_for
        self._last_seen: dict[Seat, Board] = {}

    def plan(self, view: PictomaniaView, rng: np.random.Generator) -> list[Stroke]:
        """Return the strokes to draw, in order. A doodle that is partly on the board is carried on."""
        secret = _secret(view)
        recipes = self.recipes_for(secret.prompt(view.topics))
        doodles = sketching.candidates(recipes, rng, self.bot.skill.haste) if recipes else []
        drawn = {stroke.points for stroke in view.boards[view.seat]}
        doodles = [parts for parts in doodles if drawn <= set(sketching.strokes_of(parts))]
        if not doodles or not self.bot.skill.reasons:
            return sketching.strokes_of(doodles[0]) if doodles else []
        card = SketchReader(self.onlooker.model, view.topics[secret.symbol])
        return sketching.telling_first(card, secret.number - 1, sketching.clearest(card, secret.number - 1, doodles))

    def _beliefs(self, view: PictomaniaView, settled: bool) -> tuple[list[Seat], np.ndarray, np.ndarray]:
        """Return the other seats, their boards' scores (seats, 6, 7) and the odds of their numbers (seats, 7)."""
        others = [seat for seat in range(len(view.boards)) if seat != view.seat]
        scores = np.stack([self.onlooker.scores(seat, view.boards[seat]) for seat in others])
        for row, seat in zip(scores, others, strict=True):
            board = view.boards[seat]
            if not settled and seat not in view.takers:
                changing = self._last_seen.get(seat) != board
                row *= min(1, TRUST + TRUST_A_STROKE * len(board)) * (UNFINISHED if changing else 1)
            self._last_seen[seat] = board
        if self.bot.skill.reasons:
            return others, scores, number_odds(scores, _secret(view))
        return others, scores, self._alone(2 * scores * self.bot.skill.sharpness)

    @staticmethod
    def _alone(scores: np.ndarray) -> np.ndarray:
        return softmax(scores.reshape(len(scores), -1)).reshape(scores.shape).sum(axis=1)

    def _risk(self, view: PictomaniaView, others: list[Seat], odds: np.ndarray, *more: float) -> float:
        own = [float(odds[others.index(guess.drawer), guess.number - 1]) for guess in view.own_guesses]
        return sheep_risk([*own, *more], [sum(seat in pile for pile in view.piles) for seat in others])

    def guess(self, view: PictomaniaView, rng: np.random.Generator, last_chance: bool) -> Decision | None:
        """Lay the surest guess. Unsure, wait; at the last chance, weigh the stars against the black sheep."""
        if not self.open_piles(view):
            return None
        others, scores, odds = self._beliefs(view, last_chance)
        playable = odds * [[seat in self.open_piles(view)] for seat in others]
        playable[:, [guess.number - 1 for guess in view.own_guesses]] = 0
        row, column = map(int, np.unravel_index(playable.argmax(), playable.shape))
        sure, drawer = float(playable[row, column]), others[row]
        if not last_chance and sure < self.bot.character.nerve * (1 if self.bot.skill.reasons else NOVICE_NERVE):
            return None
        if not self.bot.skill.reasons:
            column = int(rng.choice(len(NUMBERS), p=playable[row] / playable[row].sum()))
        elif last_chance:
            stars = view.stars[min(len(view.piles[drawer]), len(view.stars) - 1)]
            added_risk = self._risk(view, others, odds, sure) - self._risk(view, others, odds)
            if sure * stars <= added_risk * 2 * view.bonus_left[0]:  # The sheep's bonus turns from plus to minus.
                return None
        return Decision(
            Guess(view.seat, drawer, column + 1), self._explain(view, drawer, column, scores[row], odds[row])
        )

    def _explain(
        self, view: PictomaniaView, drawer: Seat, column: int, scores: np.ndarray, odds: np.ndarray
    ) -> Thought:
        board = view.boards[drawer]
        cosines = (self.onlooker.reader.vectors @ self.onlooker.sight(drawer, board).whole).reshape(scores.shape)
        alone, possible = self._alone(scores[None])[0], scores.copy()
        if self.bot.skill.reasons:
            possible[_secret(view).symbol] = -np.inf
        numbers = tuple(
            NumberOdds(
                place + 1, view.topics[symbol][place], *map(float, (cosines[symbol, place], alone[place], odds[place]))
            )
            for place, symbol in enumerate(possible.argmax(axis=0))
        )
        remark = Message("remark-guess", strokes=len(board), prompt=numbers[column].prompt, odds=numbers[column].odds)
        return Thought(remark, numbers=numbers, seen=tuple(drawn.stroke for drawn in board))

    @staticmethod
    def open_piles(view: PictomaniaView) -> list[Seat]:
        """Return the drawers who have drawn something that this seat has not guessed."""
        done = {view.seat, *(guess.drawer for guess in view.own_guesses)}
        return [seat for seat, board in enumerate(view.boards) if board and seat not in done]

    def finish(self, view: PictomaniaView) -> Decision:
        """Take the bonus, unless it would more likely count minus than plus."""
        others, _, odds = self._beliefs(view, settled=True)
        risk = float(self._risk(view, others, odds))
        guessed = 1 - WRONG_GUESS ** max(1, len(view.piles[view.seat]))
        if self.bot.skill.reasons and risk > (1 - risk) * guessed:
            return Decision(Stop(view.seat), Thought(Message("remark-no-bonus", odds=risk)))
        return Decision(TakeBonus(view.seat), Thought(Message("remark-bonus", odds=risk)))
