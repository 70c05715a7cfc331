"""Pictomania: everyone draws and guesses at once, and the order of arrival counts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import ClassVar

from engine.contract import Action, IllegalAction, Next, Outcome, Seat, Stage, require, shuffled, totals, with_item
from engine.messages import Message
from engine.pictomania_scoring import BONUS, NUMBERS, SEATS, STARS, Guess, check_guess, check_table, score_round
from engine.pictomania_state import (
    Draw,
    Erase,
    PictomaniaState,
    PictomaniaView,
    Points,
    Round,
    Secret,
    Start,
    Stop,
    TakeBonus,
    Topics,
)

ROUNDS = 5
SYMBOLS = 6
BOARD = 1000
"""A board is this many units wide and high."""
MAX_POINTS = 50_000
MAX_STROKES = 2_000
NOT_NOW = {
    "read": Message("pictomania-not-now-read"),
    "play": Message("pictomania-not-now-play"),
    "reveal": Message("pictomania-not-now-reveal"),
    "over": Message("game-over"),
}


def check_drawing(strokes: list[Points]) -> None:
    require(
        len(strokes) <= MAX_STROKES and sum(map(len, strokes)) <= MAX_POINTS,
        Message("pictomania-board-full", strokes=MAX_STROKES, points=MAX_POINTS),
    )


def check_stroke(points: Points) -> None:
    require(points, Message("pictomania-empty-stroke"))
    require(all(0 <= x <= BOARD and 0 <= y <= BOARD for x, y in points), Message("pictomania-stroke-off-board"))


def check_whole_drawing(strokes: Sequence[Points]) -> None:
    """For a drawing that arrives at once, and not stroke by stroke."""
    check_drawing(list(strokes))
    for stroke in strokes:
        check_stroke(stroke)


@dataclass(frozen=True)
class Pictomania:
    players: int
    topics: tuple[Topics, ...]
    """The cards on view in each round."""
    tokens: str = "standard"
    spared: tuple[Seat, ...] = ()
    undrawable: tuple[str, ...] = ()
    """Prompts that are never dealt to a seat in `spared`."""

    name: ClassVar[str] = "pictomania"
    title: ClassVar[str] = Message("pictomania-title")
    seats: ClassVar[range] = SEATS
    actions: ClassVar[tuple[type[Action], ...]] = (Start, Draw, Erase, Guess, TakeBonus, Stop, Next)

    def __post_init__(self) -> None:
        check_table(self.players, self.tokens)
        shape = [[len(card) for card in cards] for cards in self.topics]
        require(shape == [[len(NUMBERS)] * SYMBOLS] * ROUNDS, Message("pictomania-wrong-topics"))

    @property
    def sides(self) -> int:
        """Everyone scores alone."""
        return self.players

    @property
    def deck(self) -> int:
        return 0

    @property
    def rounds(self) -> int:
        return ROUNDS

    def start(self, seed: int) -> PictomaniaState:
        for later in range(1, ROUNDS):
            self._deal(seed, later)  # A round that cannot be dealt must fail now, not in mid-game.
        return self._open_round(seed, (0,) * self.players, ())

    def stage(self, state: PictomaniaState) -> Stage:
        return Stage(state.round, state.phase)

    def waiting_on(self, state: PictomaniaState) -> frozenset[Seat]:
        everyone = frozenset(() if state.phase == "over" else range(self.players))
        return everyone - set(state.takers) - state.stopping if state.phase == "play" else everyone

    def apply(self, state: PictomaniaState, action: Action) -> PictomaniaState:
        require(0 <= action.seat < self.players, Message("no-such-seat"))
        match state.phase, action:
            case "read", Start():
                return replace(state, phase="play")
            case "play", Draw() | Erase() | Guess() | TakeBonus() | Stop():
                require(action.seat not in state.takers, Message("pictomania-took-bonus"))
                state = self._play(state, action)
                ended = len(state.takers) == len(BONUS[self.players]) or not self.waiting_on(state)
                return self._reveal(state) if ended else state
            case "reveal", Next() if self.is_last_turn(state.round, state.scores):
                return replace(state, phase="over")
            case "reveal", Next():
                return self._open_round(state.seed, state.scores, state.history)
        raise IllegalAction(NOT_NOW[state.phase])

    def view(self, state: PictomaniaState, seat: Seat) -> PictomaniaView:
        return PictomaniaView(
            seat=seat,
            round=state.round,
            phase=state.phase,
            topics=self.topics[state.round],
            secret=None if state.phase == "read" else state.secrets[seat],
            boards=state.boards,
            piles=tuple(
                tuple(guess.seat for guess in state.guesses if guess.drawer == drawer) for drawer in range(self.players)
            ),
            own_guesses=tuple(guess for guess in state.guesses if guess.seat == seat),
            stars=STARS[self.tokens][self.players],
            bonus_left=BONUS[self.players][len(state.takers) :],
            takers=state.takers,
            stopping=state.stopping,
            scores=state.scores,
            history=state.history,
        )

    def is_last_turn(self, turn: int, scores: tuple[int, ...]) -> bool:
        return turn + 1 >= ROUNDS

    def outcome(self, state: PictomaniaState) -> Outcome | None:
        return Outcome(state.scores) if state.phase == "over" else None

    def _deal(self, seed: int, number: int) -> tuple[Secret, ...]:
        """Take the first shuffle of symbols and numbers that gives no spared seat an undrawable prompt."""
        barred, numbers = set(self.undrawable), shuffled(NUMBERS, seed, f"numbers {number}")

        def fitting(seat: Seat, symbol: int) -> set[int]:
            card = self.topics[number][symbol]
            return {each for each in numbers if seat not in self.spared or card[each - 1] not in barred}

        for symbols in permutations(shuffled(range(SYMBOLS), seed, f"symbols {number}"), self.players):
            fits = [fitting(seat, symbol) for seat, symbol in enumerate(symbols)]
            for dealt in permutations(numbers, self.players) if all(fits) else ():
                if all(each in fit for each, fit in zip(dealt, fits, strict=True)):
                    return tuple(map(Secret, symbols, dealt))
        raise IllegalAction(Message("pictomania-too-few-drawable"))

    def _open_round(self, seed: int, scores: tuple[int, ...], history: tuple[Round, ...]) -> PictomaniaState:
        number = len(history)
        return PictomaniaState(seed, number, self._deal(seed, number), ((),) * self.players, scores, history)

    def _play(self, state: PictomaniaState, action: Action) -> PictomaniaState:
        board = state.boards[action.seat]
        match action:
            case Draw():
                require(all(drawn.stroke != action.stroke for drawn in board), Message("pictomania-stroke-twice"))
                check_drawing([drawn.points for drawn in (*board, action)])
                check_stroke(action.points)
                return replace(state, boards=with_item(state.boards, action.seat, (*board, action)))
            case Erase():
                erased = set(action.strokes)
                kept = tuple(drawn for drawn in board if drawn.stroke not in erased)
                return replace(state, boards=with_item(state.boards, action.seat, kept))
            case Guess():
                require(0 <= action.drawer < self.players, Message("no-such-seat"))
                check_guess(action, state.guesses)
                return replace(state, guesses=(*state.guesses, action))
            case TakeBonus():
                return replace(state, takers=(*state.takers, action.seat))
        require(action.seat not in state.stopping, Message("pictomania-stopped-already"))
        return replace(state, stopping=state.stopping | {action.seat})

    def _reveal(self, state: PictomaniaState) -> PictomaniaState:
        score = score_round([secret.number for secret in state.secrets], state.guesses, state.takers, self.tokens)
        played = Round(self.topics[state.round], state.secrets, state.boards, state.guesses, state.takers, score)
        scores = totals(score.awards, state.scores)
        return replace(state, phase="reveal", scores=scores, history=(*state.history, played))
