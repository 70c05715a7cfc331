"""What a vote may be and what a turn scores, in each Dixit variant.

`owners` names the seat that laid each card on the table. Slots count from 1.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.contract import Award, Reason, Seat, require
from engine.messages import Message

Votes = Mapping[Seat, Sequence[int]]

STORY_POINTS = 3
"""For the storyteller and for each finder, when some find the card but not all."""
CONSOLATION = 2
"""For everyone else, when all or none find it."""
SINGLE_VOTE_POINTS = 1
DECOY_CAP = 3
CROWD_CAP = 5
TWO_VOTES_FROM = 7


def check_slot(slot: int, cards: int) -> None:
    require(1 <= slot <= cards, Message("dixit-no-such-slot", slot=str(slot), cards=cards))


def check_vote(slots: Sequence[int], cards: int, most: int = 1, own: Sequence[int] = ()) -> None:
    require(slots, Message("dixit-no-vote"))
    require(len(slots) <= most, Message("dixit-too-many-votes", most=most))
    require(len(set(slots)) == len(slots), Message("dixit-same-vote-twice"))
    for slot in slots:
        check_slot(slot, cards)
        require(slot not in own, Message("dixit-own-card"))


def slots_of(seat: Seat, owners: Sequence[Seat]) -> tuple[int, ...]:
    return tuple(slot for slot, owner in enumerate(owners, 1) if owner == seat)


def _story_awards(storyteller: Seat, owners: Sequence[Seat], votes: Votes) -> list[Award]:
    target = owners.index(storyteller) + 1
    finders = [seat for seat in sorted(votes) if target in votes[seat]]
    if 0 < len(finders) < len(votes):
        awards = [Award(storyteller, STORY_POINTS, Reason.GOOD_CLUE)]
        awards += [Award(seat, STORY_POINTS, Reason.FOUND) for seat in finders]
    else:
        reason = Reason.TOO_EASY if finders else Reason.TOO_HARD
        awards = [Award(storyteller, 0, reason), *(Award(seat, CONSOLATION, reason) for seat in sorted(votes))]
    fooled = Counter(owners[slot - 1] for slots in votes.values() for slot in slots if slot != target)
    return awards + [Award(seat, min(fooled[seat], DECOY_CAP), Reason.DECOY_VOTE) for seat in sorted(fooled)]


def score_classic(storyteller: Seat, owners: Sequence[Seat], votes: Votes) -> tuple[Award, ...]:
    awards = _story_awards(storyteller, owners, votes)
    players = len(votes) + 1  # All but the storyteller vote.
    if players >= TWO_VOTES_FROM:
        target = slots_of(storyteller, owners)
        sure = [seat for seat in sorted(votes) if tuple(votes[seat]) == target]
        awards += [Award(seat, SINGLE_VOTE_POINTS, Reason.SINGLE_VOTE) for seat in sure]
    return tuple(awards)


def score_teams(storyteller: Seat, owners: Sequence[Seat], votes: Votes, teams: int) -> tuple[Award, ...]:
    """Partners sit opposite each other, so a seat's team is its number modulo `teams`."""
    awards = _story_awards(storyteller, owners, votes)
    return tuple(Award(award.side % teams, award.points, award.reason) for award in awards)


def score_party(red: int, votes: Votes) -> tuple[Award, ...]:
    crowds = Counter(slots[0] for slots in votes.values())

    def award(seat: Seat, slot: int) -> Award:
        if slot == red:
            return Award(seat, 0, Reason.RED_MARKER)
        if crowds[slot] == 1:
            return Award(seat, 0, Reason.ALONE)
        return Award(seat, min(crowds[slot], CROWD_CAP), Reason.CROWD)

    return tuple(award(seat, votes[seat][0]) for seat in sorted(votes))
