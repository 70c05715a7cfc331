"""Score one round that is written down with players' names, as `parlour score` reads it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from engine import dixit_scoring, pictomania_scoring
from engine.codec import read
from engine.contract import Award, IllegalAction, Seat, require, totals
from engine.dixit import Classic, Party, Teams
from engine.dixit_scoring import check_slot, check_vote, slots_of
from engine.pictomania_scoring import BONUS, NUMBERS, Guess

Scored = tuple[Sequence[str], Sequence[Award]]


@dataclass(frozen=True)
class _ClassicRound:
    players: list[str]
    storyteller: str
    table: list[str]
    votes: dict[str, list[int]]


@dataclass(frozen=True)
class _PartyRound:
    players: list[str]
    red: int
    votes: dict[str, list[int]]


@dataclass(frozen=True)
class _TeamsRound:
    teams: dict[str, list[str]]
    storyteller: str
    table: list[str]
    votes: dict[str, list[int]]


@dataclass(frozen=True)
class _PictomaniaRound:
    numbers: dict[str, int]
    guesses: tuple[tuple[str, str, int], ...] = ()
    bonus: tuple[str, ...] = ()
    tokens: str = "standard"


def _seat(name: str, players: Sequence[str]) -> Seat:
    require(name in players, f"{name} is not one of the players.")
    require(players.count(name) == 1, f"Two players are called {name}.")
    return players.index(name)


@contextmanager
def _speaking_to(name: str, afterword: str = "") -> Iterator[None]:
    try:
        yield
    except IllegalAction as error:
        raise IllegalAction(f"{name}: {error}{afterword}") from error


def _votes(
    cast: dict[str, list[int]], players: Sequence[str], voters: set[Seat], check: Callable[[Seat, list[int]], None]
) -> dict[Seat, list[int]]:
    votes = {_seat(name, players): slots for name, slots in cast.items() if slots}
    for seat, name in enumerate(players):
        require(seat in voters or seat not in votes, f"{name} has no vote in this turn. Leave their vote empty.")
        require(seat in votes or seat not in voters, f"{name} has not voted.")
        if seat in votes:
            with _speaking_to(name):
                check(seat, votes[seat])
    return votes


def _classic(record: dict[str, Any]) -> Scored:
    turn = read(_ClassicRound, record, "The round")
    players, game = turn.players, Classic(len(turn.players))
    storyteller, owners = _seat(turn.storyteller, players), [_seat(name, players) for name in turn.table]
    for name in players:
        due = 1 if _seat(name, players) == storyteller else game.cards_to_add
        laid, cards = turn.table.count(name), "one card" if due == 1 else "two cards"
        require(laid == due, f"{name} must have {cards} on the table. They have {laid or 'none'}.")
    votes = _votes(
        turn.votes,
        players,
        set(range(game.players)) - {storyteller},
        lambda seat, slots: check_vote(slots, len(owners), game.most_votes, slots_of(seat, owners)),
    )
    return players, dixit_scoring.score_classic(storyteller, owners, votes)


def _party(record: dict[str, Any]) -> Scored:
    turn = read(_PartyRound, record, "The round")
    cards = Party(len(turn.players)).table_size
    with _speaking_to("The red marker"):
        check_slot(turn.red, cards)
    votes = _votes(turn.votes, turn.players, set(range(cards)), lambda _, slots: check_vote(slots, cards))
    return turn.players, dixit_scoring.score_party(turn.red, votes)


def _teams(record: dict[str, Any]) -> Scored:
    turn = read(_TeamsRound, record, "The round")
    require(all(len(members) == 2 for members in turn.teams.values()), "Every team has two players.")
    players = [members[half] for half in (0, 1) for members in turn.teams.values()]
    game = Teams(len(players))
    storyteller, owners = _seat(turn.storyteller, players), [_seat(name, players) for name in turn.table]
    require(len(set(owners)) == len(owners), "Nobody lays two cards in Teams.")
    laid = Counter(owner % game.sides for owner in owners)
    for side, team in enumerate(turn.teams):
        if side == storyteller % game.sides:
            require(laid[side] == 2, "The storyteller and their partner each lay a card.")
        else:
            require(laid[side] == 1, f"Team {team} must add one card.")
    voters = set(range(game.players)) - set(owners)
    votes = _votes(turn.votes, players, voters, lambda _, slots: check_vote(slots, len(owners)))
    return list(turn.teams), dixit_scoring.score_teams(storyteller, owners, votes, game.sides)


def _pictomania(record: dict[str, Any]) -> Scored:
    played = read(_PictomaniaRound, record, "The round")
    players, numbers = list(played.numbers), list(played.numbers.values())
    pictomania_scoring.check_table(len(players), played.tokens)
    require(all(number in NUMBERS for number in numbers), "Each player's number is between 1 and 7.")
    for number in numbers:
        holders = [name for name in players if played.numbers[name] == number]
        require(len(holders) == 1, f"No two players share a number. {' and '.join(holders)} have {number}.")
    guesses: list[Guess] = []
    for guesser, drawer, number in played.guesses:
        guess = Guess(_seat(guesser, players), _seat(drawer, players), number)
        with _speaking_to(guesser, f" See the card on {drawer}'s pile."):
            pictomania_scoring.check_guess(guess, guesses)
        guesses.append(guess)
    takers, tokens = [_seat(name, players) for name in played.bonus], len(BONUS[len(players)])
    require(len(set(takers)) == len(takers), "Nobody takes two bonus tokens.")
    require(len(takers) <= tokens, f"There are only {tokens} bonus tokens.")
    return players, pictomania_scoring.score_round(numbers, guesses, takers, played.tokens).awards


_SCORERS = {"dixit": _classic, "party": _party, "team": _teams, "pictomania": _pictomania}


def score(record: dict[str, Any]) -> dict[str, Any]:
    """Return `points` by name and their `reasons`, or raise `IllegalAction`."""
    game = record.get("game")
    require(isinstance(game, str) and game in _SCORERS, f'"game" must be one of: {", ".join(_SCORERS)}.')
    names, awards = _SCORERS[str(game)](record)
    return {
        "points": dict(zip(names, totals(awards, [0] * len(names)), strict=True)),
        "reasons": [{"who": names[award.side], "points": award.points, "why": award.reason.value} for award in awards],
    }
