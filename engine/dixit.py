"""Dixit's turn (tell, add, vote, reveal) and the three variants of it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from engine import dixit_scoring as scoring
from engine.contract import (
    Action,
    Award,
    IllegalAction,
    Next,
    Outcome,
    Seat,
    Stage,
    require,
    seats_in_words,
    shuffled,
    totals,
    with_item,
)
from engine.dixit_state import Add, Card, DixitState, DixitView, Tell, Turn, Vote
from engine.messages import Message

MAX_CLUE = 2000
MAX_LAPS = 5
GOAL = 30
NOT_NOW = {
    "tell": Message("dixit-not-now-tell"),
    "add": Message("dixit-not-now-add"),
    "vote": Message("dixit-not-now-vote"),
    "reveal": Message("dixit-not-now-reveal"),
    "over": Message("game-over"),
}


@dataclass(frozen=True)
class Dixit(ABC):
    players: int
    deck: int = 84
    laps: int = 1
    """How often each player tells in Party and Teams."""

    name: ClassVar[str]
    title: ClassVar[str]
    seats: ClassVar[range]
    seats_rule: ClassVar[str]
    actions: ClassVar[tuple[type[Action], ...]] = (Tell, Add, Vote, Next)
    has_story_card: ClassVar[bool] = True
    """Whether the clue is about one of the storyteller's cards. If not, the storyteller places the red marker."""

    def __post_init__(self) -> None:
        require(self.players in self.seats, self.seats_rule)
        require(1 <= self.laps <= MAX_LAPS, Message("dixit-laps-out-of-range", most=MAX_LAPS))
        needed = self.players * self.hand_size + self.table_size
        require(
            self.deck >= needed,
            Message("dixit-deck-too-small", game=self.title, players=self.players, needed=needed, cards=str(self.deck)),
        )

    @property
    @abstractmethod
    def hand_size(self) -> int: ...

    @abstractmethod
    def _score(self, state: DixitState, votes: scoring.Votes) -> tuple[Award, ...]: ...

    @property
    def table_size(self) -> int:
        return self.players

    @property
    def sides(self) -> int:
        return self.players

    @property
    def voters(self) -> int:
        """How many vote in each turn."""
        return self.sides - 1 if self.has_story_card else self.players

    @property
    def rounds(self) -> int | None:
        return self.players * self.laps

    @property
    def cards_to_add(self) -> int:
        return 1

    @property
    def most_votes(self) -> int:
        return 1

    def start(self, seed: int) -> DixitState:
        cards = shuffled(range(self.deck), seed, "deck")
        return self._refill(DixitState(seed, cards, ((),) * self.players, (0,) * self.sides))

    def stage(self, state: DixitState) -> Stage:
        return Stage(state.turn, state.phase)

    def waiting_on(self, state: DixitState) -> frozenset[Seat]:
        match state.phase:
            case "tell":
                return frozenset([state.storyteller])
            case "add":
                return self._adders(state)
            case "vote":
                return self._voters(state) - {vote.seat for vote in state.votes}
        return frozenset(range(self.players) if state.phase == "reveal" else ())

    def apply(self, state: DixitState, action: Action) -> DixitState:
        require(0 <= action.seat < self.players, Message("no-such-seat"))
        match state.phase, action:
            case "tell", Tell():
                return self._tell(state, action)
            case "add", Add():
                return self._add(state, action)
            case "vote", Vote():
                return self._vote(state, action)
            case "reveal", Next() if self.is_last_turn(state.turn, state.scores):
                return replace(state, phase="over")
            case "reveal", Next():
                return self._next_turn(state)
        raise IllegalAction(NOT_NOW[state.phase])

    def view(self, state: DixitState, seat: Seat) -> DixitView:
        face_up = state.phase not in ("tell", "add")
        return DixitView(
            variant=self.name,
            seat=seat,
            players=self.players,
            turn=state.turn,
            phase=state.phase,
            storyteller=state.storyteller,
            clue=state.clue,
            hand=self._visible_hand(state, seat),
            own_cards=tuple(card for owner, card in state.laid if owner == seat),
            own_vote=next((vote.slots for vote in state.votes if vote.seat == seat), ()),
            table=state.table if face_up else (),
            waiting_on=self.waiting_on(state),
            cards_to_add=self.cards_to_add,
            most_votes=self.most_votes,
            barred_slots=self._barred_slots(state, seat) if face_up else (),
            scores=state.scores,
            history=state.history,
        )

    def outcome(self, state: DixitState) -> Outcome | None:
        return Outcome(state.scores) if state.phase == "over" else None

    def _visible_hand(self, state: DixitState, seat: Seat) -> tuple[Card, ...]:
        return state.hands[seat]

    def _adders(self, state: DixitState) -> frozenset[Seat]:
        return frozenset(range(self.players)) - set(state.owners)

    def _voters(self, state: DixitState) -> frozenset[Seat]:
        return frozenset(range(self.players)) - {state.storyteller}

    def _barred_slots(self, state: DixitState, seat: Seat) -> tuple[int, ...]:
        return scoring.slots_of(seat, state.owners)

    def is_last_turn(self, turn: int, scores: tuple[int, ...]) -> bool:
        """Tell whether the game ends with this turn, which has been scored."""
        return turn + 1 >= self.players * self.laps

    def _lay(self, state: DixitState, seat: Seat, cards: tuple[Card, ...]) -> DixitState:
        require(all(card in state.hands[seat] for card in cards), Message("dixit-not-in-hand"))
        hand = tuple(card for card in state.hands[seat] if card not in cards)
        laid = state.laid + tuple((seat, card) for card in cards)
        return replace(state, hands=with_item(state.hands, seat, hand), laid=laid)

    def _lay_story_card(self, state: DixitState, tell: Tell) -> DixitState:
        if tell.card is None:
            raise IllegalAction(Message("dixit-no-story-card"))
        return self._lay(state, tell.seat, (tell.card,))

    def _tell(self, state: DixitState, tell: Tell) -> DixitState:
        require(tell.seat == state.storyteller, Message("dixit-not-storyteller"))
        require(tell.clue.strip(), Message("dixit-no-clue"))
        require(len(tell.clue) <= MAX_CLUE, Message("dixit-clue-too-long", most=MAX_CLUE))
        return replace(self._lay_story_card(state, tell), phase="add", clue=tell.clue.strip())

    def _add(self, state: DixitState, add: Add) -> DixitState:
        require(add.seat not in state.owners, Message("dixit-added-already"))
        require(add.seat in self._adders(state), Message("dixit-partner-added"))
        require(
            len(add.cards) == len(set(add.cards)) == self.cards_to_add,
            Message("dixit-wrong-number-added", cards=self.cards_to_add),
        )
        state = self._lay(state, add.seat, add.cards)
        if self._adders(state):
            return state
        by_card = sorted(state.laid, key=lambda laid: laid[1])  # So that a slot says nothing of who laid it.
        return replace(state, phase="vote", laid=shuffled(by_card, state.seed, f"table {state.turn}"))

    def _check_vote(self, state: DixitState, vote: Vote) -> None:
        require(vote.seat != state.storyteller, Message("dixit-storyteller-has-no-vote"))
        require(vote.seat in self._voters(state), Message("dixit-adder-has-no-vote"))
        require(vote.red is None, Message("dixit-no-red-marker"))

    def _vote(self, state: DixitState, vote: Vote) -> DixitState:
        self._check_vote(state, vote)
        require(vote.seat in self.waiting_on(state), Message("dixit-voted-already"))
        scoring.check_vote(vote.slots, len(state.laid), self.most_votes, self._barred_slots(state, vote.seat))
        state = replace(state, votes=tuple(sorted((*state.votes, vote), key=lambda cast: cast.seat)))
        if self.waiting_on(state):
            return state
        awards = self._score(state, {cast.seat: cast.slots for cast in state.votes})
        turn = Turn(state.storyteller, state.clue, state.table, state.owners, state.votes, awards)
        return replace(state, phase="reveal", scores=totals(awards, state.scores), history=(*state.history, turn))

    def _refill(self, state: DixitState) -> DixitState:
        draw, discards, hands = state.draw, state.discards, []
        if len(draw) < sum(self.hand_size - len(hand) for hand in state.hands):
            draw, discards = shuffled(draw + discards, state.seed, f"reshuffle {state.turn}"), ()
        for hand in state.hands:
            missing = self.hand_size - len(hand)
            hands.append(hand + draw[:missing])
            draw = draw[missing:]
        return replace(state, draw=draw, discards=discards, hands=tuple(hands))

    def _next_turn(self, state: DixitState) -> DixitState:
        cleared = replace(state, discards=state.discards + state.table, laid=(), votes=(), clue="")
        return self._refill(replace(cleared, turn=state.turn + 1, phase="tell"))


class Classic(Dixit):
    name, title, seats = "dixit", Message("classic-title"), range(3, 13)
    seats_rule = Message("seats-rule", game=title, seats=seats_in_words(seats))

    @property
    def hand_size(self) -> int:
        return 7 if self.players == 3 else 6

    @property
    def cards_to_add(self) -> int:
        return 2 if self.players == 3 else 1

    @property
    def table_size(self) -> int:
        return 1 + (self.players - 1) * self.cards_to_add

    @property
    def most_votes(self) -> int:
        return 2 if self.players >= scoring.TWO_VOTES_FROM else 1

    @property
    def rounds(self) -> None:
        return None

    def is_last_turn(self, turn: int, scores: tuple[int, ...]) -> bool:
        return max(scores) >= GOAL

    def _score(self, state: DixitState, votes: scoring.Votes) -> tuple[Award, ...]:
        return scoring.score_classic(state.storyteller, state.owners, votes)


class Party(Dixit):
    name, title, seats = "party", Message("party-title"), range(6, 13)
    seats_rule = Message("seats-rule", game=title, seats=seats_in_words(seats))
    has_story_card = False

    @property
    def hand_size(self) -> int:
        return 5

    def _visible_hand(self, state: DixitState, seat: Seat) -> tuple[Card, ...]:
        return () if state.phase == "tell" and seat == state.storyteller else state.hands[seat]

    def _lay_story_card(self, state: DixitState, tell: Tell) -> DixitState:
        require(tell.card is None, Message("dixit-clue-comes-first"))
        return state

    def _voters(self, state: DixitState) -> frozenset[Seat]:
        return frozenset(range(self.players))

    def _barred_slots(self, state: DixitState, seat: Seat) -> tuple[int, ...]:
        return ()

    def _check_vote(self, state: DixitState, vote: Vote) -> None:
        if vote.red is None:
            require(vote.seat != state.storyteller, Message("dixit-red-marker-missing"))
        else:
            require(vote.seat == state.storyteller, Message("dixit-red-marker-not-yours"))
            scoring.check_slot(vote.red, len(state.laid))

    def _score(self, state: DixitState, votes: scoring.Votes) -> tuple[Award, ...]:
        return scoring.score_party(next(vote.red for vote in state.votes if vote.red), votes)

    def _next_turn(self, state: DixitState) -> DixitState:
        state = super()._next_turn(state)
        return replace(state, hands=state.hands[-1:] + state.hands[:-1])


class Teams(Dixit):
    name, title, seats = "team", Message("teams-title"), range(6, 13, 2)
    seats_rule = Message("seats-rule", game=title, seats=seats_in_words(seats))

    @property
    def hand_size(self) -> int:
        return 4

    @property
    def sides(self) -> int:
        return self.players // 2

    @property
    def table_size(self) -> int:
        return self.sides + 1

    def partner(self, seat: Seat) -> Seat:
        return (seat + self.sides) % self.players

    def _adders(self, state: DixitState) -> frozenset[Seat]:
        return super()._adders(state) - {self.partner(seat) for seat in state.owners if seat != state.storyteller}

    def _voters(self, state: DixitState) -> frozenset[Seat]:
        return frozenset(range(self.players)) - set(state.owners)

    def _score(self, state: DixitState, votes: scoring.Votes) -> tuple[Award, ...]:
        return scoring.score_teams(state.storyteller, state.owners, votes, self.sides)


VARIANTS: dict[str, type[Dixit]] = {variant.name: variant for variant in (Classic, Party, Teams)}
