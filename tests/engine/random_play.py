"""Every game at every size, and random legal moves for them."""

import random
from dataclasses import replace
from functools import singledispatch

from engine.contract import Next
from engine.dixit import VARIANTS
from engine.dixit_state import Add, DixitState, Tell, Vote
from engine.match import Match
from engine.pictomania import Pictomania
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Draw, Erase, PictomaniaState, Start, Stop, TakeBonus

TOPICS = tuple(tuple(tuple(f"{card}{number}" for number in range(1, 8)) for card in "abcdef") for _ in range(5))
DIXITS = [variant(players) for variant in VARIANTS.values() for players in variant.seats]
PICTOMANIAS = [Pictomania(players, TOPICS) for players in Pictomania.seats]


def label(game):
    return f"{game.name}-{game.players}"


def _pictomania_move(view, rng):
    seat, board = view.seat, view.boards[view.seat]
    moves = [
        Draw(seat, 1 + max((drawn.stroke for drawn in board), default=0), ((rng.randrange(1001), rng.randrange(1001)),))
    ] * 3
    moves += [Erase(seat, (drawn.stroke,)) for drawn in board[:1]] + [TakeBonus(seat), Stop(seat)]
    drawers = set(range(len(view.boards))) - {seat} - {guess.drawer for guess in view.own_guesses}
    numbers = sorted(set(range(1, 8)) - {guess.number for guess in view.own_guesses})
    return rng.choice(moves + [Guess(seat, drawer, rng.choice(numbers)) for drawer in sorted(drawers)] * 3)


@singledispatch
def legal_move(view, rng):
    """Choose from the view alone, as a player must."""
    seat = view.seat
    match view.phase:
        case "tell":
            return Tell(seat, f"clue {view.turn}", rng.choice(view.hand) if view.hand else None)
        case "add":
            return Add(seat, tuple(rng.sample(view.hand, view.cards_to_add)))
        case "vote":
            slots = [slot for slot in range(1, len(view.table) + 1) if slot not in view.barred_slots]
            red = rng.choice(slots) if seat == view.storyteller else None
            return Vote(seat, tuple(rng.sample(slots, rng.randint(1, view.most_votes))), red)
        case "read":
            return Start(seat)
        case "play":
            return _pictomania_move(view, rng)
    return Next(seat)


@singledispatch
def with_other_secrets(state, seat, rng):
    """Change all that this seat may not know."""
    raise NotImplementedError


@with_other_secrets.register
def _other_dixit_secrets(state: DixitState, seat, rng):
    """Deal the cards that a seat cannot see anew, and change the others' votes."""
    face_up = state.phase == "vote"
    hidden = [*state.draw, *(card for other, hand in enumerate(state.hands) if other != seat for card in hand)]
    hidden += [] if face_up else [card for owner, card in state.laid if owner != seat]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    others = [owner for owner in state.owners if owner != seat]
    owners = iter(rng.sample(others, len(others)) if face_up else others)
    return replace(
        state,
        seed=state.seed + 1,
        draw=tuple(swap[card] for card in state.draw),
        hands=tuple(tuple(swap.get(card, card) for card in hand) for hand in state.hands),
        laid=tuple((owner if owner == seat else next(owners), swap.get(card, card)) for owner, card in state.laid),
        votes=tuple(
            vote if vote.seat == seat else replace(vote, slots=(99,), red=vote.red and 99) for vote in state.votes
        ),
    )


@with_other_secrets.register
def _other_pictomania_secrets(state: PictomaniaState, seat, rng):
    return replace(
        state,
        seed=state.seed + 1,
        secrets=tuple(
            secret if other == seat else replace(secret, symbol=9, number=9)
            for other, secret in enumerate(state.secrets)
        ),
        guesses=tuple(guess if guess.seat == seat else replace(guess, number=9) for guess in state.guesses),
    )


def random_match(game, seed):
    """Yield the match at its start and after every move."""
    match, rng = Match(game, seed), random.Random(seed)
    yield match
    while not match.outcome:
        assert len(match.log) < 5000, "The match does not end."
        match.play(legal_move(match.view(rng.choice(sorted(match.waiting_on))), rng), 10 * len(match.log))
        yield match


def reach(game, phase, seed=1):
    return next(match for match in random_match(game, seed) if match.state.phase == phase)
