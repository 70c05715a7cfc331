"""Bids, a whole third game in one module. It follows "Adding a game" in docs/architecture.md, step by step.

Everyone bids a number in secret. The highest bid that nobody else made scores its value.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import ClassVar

from typing_extensions import TypedDict

from bots.thoughts import Decision, Thought
from engine import codec
from engine.contract import (
    Action,
    Award,
    AwardReason,
    IllegalAction,
    Next,
    Outcome,
    Stage,
    require,
    totals,
    with_item,
)
from engine.messages import Message
from engine.messages.catalogue import ENGLISH, catalogue
from table.facts import Facts, Option, Page
from table.registry import GameType, register
from table.setup import HUMAN, seat_players
from table.snapshots import Snapshots
from table.table import Table
from tests.engine.random_play import legal_move, with_other_secrets

# 1. The words

catalogue(ENGLISH).add("""
bids-title = Bids
bids-pitch = Bid high, but bid alone.
bids-step = Everyone bids a number in secret.
bids-when-highest = Yours is the highest lone bid
bids-points-highest = you score it
bids-option-top = Highest bid
bids-reason = made the highest lone bid
bids-not-now = You cannot do that now.
bids-out-of-range = Bid from 1 to { $top }.
bids-remark = I felt like { $number }.
""")

# 2. The rules


class Reason(AwardReason):
    HIGHEST = Message("bids-reason")


@dataclass(frozen=True)
class Bid(Action):
    number: int

    verb = "vote"  # Dixit has another action of this name.


@dataclass(frozen=True)
class Round:
    bids: tuple[int, ...]
    awards: tuple[Award, ...]


@dataclass(frozen=True)
class State:
    bids: tuple[int | None, ...]
    scores: tuple[int, ...]
    round: int = 0
    phase: str = "bid"
    history: tuple[Round, ...] = ()


@dataclass(frozen=True)
class View:
    seat: int
    phase: str
    top: int
    own_bid: int | None
    scores: tuple[int, ...]
    history: tuple[Round, ...]


def awards_for(bids):
    lone = [bid for bid, count in Counter(bids).items() if count == 1]
    return (Award(bids.index(max(lone)), max(lone), Reason.HIGHEST),) if lone else ()


@dataclass(frozen=True)
class Bids:
    players: int
    top: int = 5

    name: ClassVar[str] = "bids"
    title: ClassVar[str] = Message("bids-title")
    seats: ClassVar[range] = range(2, 5)
    actions: ClassVar[tuple] = (Bid, Next)
    deck: ClassVar[int] = 0
    rounds: ClassVar[int] = 12

    @property
    def sides(self):
        return self.players

    def start(self, seed):
        return State((None,) * self.players, (0,) * self.players)

    def stage(self, state):
        return Stage(state.round, state.phase)

    def waiting_on(self, state):
        if state.phase == "bid":
            return frozenset(seat for seat, bid in enumerate(state.bids) if bid is None)
        return frozenset(range(self.players) if state.phase == "reveal" else ())

    def apply(self, state, action):
        require(action.seat in self.waiting_on(state), Message("bids-not-now"))
        match state.phase, action:
            case "bid", Bid():
                return self._bid(state, action)
            case "reveal", Next() if self.is_last_turn(state.round, state.scores):
                return replace(state, phase="over")
            case "reveal", Next():
                return replace(state, bids=(None,) * self.players, round=state.round + 1, phase="bid")
        raise IllegalAction(Message("bids-not-now"))

    def _bid(self, state, bid):
        require(1 <= bid.number <= self.top, Message("bids-out-of-range", top=self.top))
        state = replace(state, bids=with_item(state.bids, bid.seat, bid.number))
        if self.waiting_on(state):
            return state
        played = Round(state.bids, awards_for(state.bids))
        return replace(
            state, phase="reveal", scores=totals(played.awards, state.scores), history=(*state.history, played)
        )

    def view(self, state, seat):
        return View(seat, state.phase, self.top, state.bids[seat], state.scores, state.history)

    def is_last_turn(self, turn, scores):
        return turn + 1 >= self.rounds

    def outcome(self, state):
        return Outcome(state.scores) if state.phase == "over" else None


def score_round(record):
    bids = codec.read(dict[str, int], record.get("bids"), Message("what-round"))
    return list(bids), awards_for(list(bids.values()))


# 3. The bot


class Bidder:
    def __init__(self, bot, supplies):
        self.bot = bot

    def act(self, view, rng):
        number = int(rng.integers(1, view.top + 1))
        return Decision(Bid(view.seat, number), Thought(Message("bids-remark", number=number)))


# 4. The set-up and the snapshot


def set_up(options, seed, supplies):
    return seat_players(options, Bids(options.players, options.value("top")), seed, HUMAN if supplies else None)


class BidsInPlay(TypedDict):
    top: int
    ownBid: int | None


def in_play(sitting, model, seen) -> BidsInPlay:
    return {"top": sitting.view.top, "ownBid": sitting.view.own_bid}


# 5. The record. Pictomania has another option called pace.

BIDS = GameType(
    rules=Bids,
    options=(
        Option("top", Message("bids-option-top"), Bids.top, {5: "5", 9: "9"}),
        Option("pace", Message("option-pace"), "slow", {"slow": "slow"}),
    ),
    set_up=set_up,
    table=Table,
    bot=Bidder,
    snapshots=Snapshots(in_play),
    scorer=score_round,
    facts=Facts(
        Page("bids", Bids.title, Message("bids-pitch")),
        usual_players=3,
        pitch=Message("bids-pitch"),
        steps=[Message("bids-step")],
        points=[(Message("bids-when-highest"), Message("bids-points-highest"))],
    ),
)

# 6. What the contract tests need

TOY_TABLES = [Bids(players) for players in Bids.seats]


@legal_move.register
def _(view: View, rng):
    return Bid(view.seat, rng.randint(1, view.top)) if view.phase == "bid" else Next(view.seat)


@with_other_secrets.register
def _(state: State, seat, rng):
    return replace(state, bids=tuple(bid if other == seat else bid and 99 for other, bid in enumerate(state.bids)))


if __name__ == "__main__":
    import cli

    register(BIDS)
    raise SystemExit(cli.main())
