"""The actions, state and view that the three Dixit variants share."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from engine.contract import Action, Award, Reason, Seat

Card = int
"""A card's place in the deck."""

Phase = Literal["tell", "add", "vote", "reveal", "over"]


@dataclass(frozen=True)
class Tell(Action):
    clue: str
    card: Card | None = None
    """None in Party, where the clue comes before the hand."""

    verb = "tell"

    @property
    def spoken_clue(self) -> str:
        return self.clue


@dataclass(frozen=True)
class Add(Action):
    cards: tuple[Card, ...]

    verb = "add"


@dataclass(frozen=True)
class Vote(Action):
    slots: tuple[int, ...]
    red: int | None = None
    """Where Party's storyteller puts the red marker."""

    verb = "vote"


@dataclass(frozen=True)
class Turn:
    """A finished turn, in which nothing is secret."""

    storyteller: Seat
    clue: str
    table: tuple[Card, ...]
    owners: tuple[Seat, ...]
    votes: tuple[Vote, ...]
    awards: tuple[Award, ...]

    @property
    def told_well(self) -> bool:
        """Whether some found the storyteller's card, but not all."""
        return any(award.reason is Reason.GOOD_CLUE for award in self.awards)

    @property
    def red(self) -> int | None:
        """The slot with the red marker. A turn that has one has no story card."""
        return next((vote.red for vote in self.votes if vote.red), None)

    @property
    def story_slot(self) -> int | None:
        return None if self.red else self.owners.index(self.storyteller) + 1

    @property
    def votes_by_slot(self) -> Counter[int]:
        return Counter(slot for vote in self.votes for slot in vote.slots)


@dataclass(frozen=True)
class DixitState:
    seed: int
    draw: tuple[Card, ...]
    hands: tuple[tuple[Card, ...], ...]
    scores: tuple[int, ...]
    discards: tuple[Card, ...] = ()
    turn: int = 0
    phase: Phase = "tell"
    clue: str = ""
    laid: tuple[tuple[Seat, Card], ...] = ()
    """Face down while cards are added. From the vote on, in the order of the slots."""
    votes: tuple[Vote, ...] = ()
    history: tuple[Turn, ...] = ()

    @property
    def storyteller(self) -> Seat:
        return self.turn % len(self.hands)

    @property
    def owners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, _ in self.laid)

    @property
    def table(self) -> tuple[Card, ...]:
        return tuple(card for _, card in self.laid)


@dataclass(frozen=True)
class DixitView:
    variant: str
    seat: Seat
    players: int
    turn: int
    phase: Phase
    storyteller: Seat
    clue: str
    hand: tuple[Card, ...]
    own_cards: tuple[Card, ...]
    """What this seat has laid in this turn."""
    own_vote: tuple[int, ...]
    table: tuple[Card, ...]
    """Empty until the vote."""
    waiting_on: frozenset[Seat]
    cards_to_add: int
    most_votes: int
    barred_slots: tuple[int, ...]
    scores: tuple[int, ...]
    history: tuple[Turn, ...]
