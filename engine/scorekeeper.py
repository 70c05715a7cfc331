"""Score one round that is written down with players' names, as `parlour score` reads it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from typing import Any

from typing_extensions import TypedDict

from engine import dixit_scoring, pictomania_scoring
from engine.codec import kind_named, read
from engine.contract import Award, IllegalAction, Seat, require, totals
from engine.dixit import Classic, Party, Teams
from engine.dixit_scoring import check_slot, check_vote, slots_of
from engine.messages import Message, message_of
from engine.pictomania_scoring import BONUS, NUMBERS, Guess

Scored = tuple[Sequence[str], Sequence[Award]]
"""The sides' names, and their points."""
Scorer = Callable[[dict[str, Any]], Scored]


class NamedAward(TypedDict):
    who: str
    points: int
    why: str


class RoundPoints(TypedDict):
    points: dict[str, int]
    reasons: list[NamedAward]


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
    require(name in players, Message("score-unknown-player", name=name))
    require(players.count(name) == 1, Message("score-same-name", name=name))
    return players.index(name)


@contextmanager
def _speaking_to(name: str, pile: str | None = None) -> Iterator[None]:
    try:
        yield
    except IllegalAction as error:
        fault = Message("score-fault-of", name=name, fault=message_of(error))
        raise IllegalAction(fault if pile is None else Message("score-see-pile", fault=fault, drawer=pile)) from error


def _votes(
    cast: dict[str, list[int]], players: Sequence[str], voters: set[Seat], check: Callable[[Seat, list[int]], None]
) -> dict[Seat, list[int]]:
    votes = {_seat(name, players): slots for name, slots in cast.items() if slots}
    for seat, name in enumerate(players):
        require(seat in voters or seat not in votes, Message("score-has-no-vote", name=name))
        require(seat in votes or seat not in voters, Message("score-has-not-voted", name=name))
        if seat in votes:
            with _speaking_to(name):
                check(seat, votes[seat])
    return votes


def _classic(record: dict[str, Any]) -> Scored:
    turn = read(_ClassicRound, record, Message("what-round"))
    players, game = turn.players, Classic(len(turn.players))
    storyteller, owners = _seat(turn.storyteller, players), [_seat(name, players) for name in turn.table]
    for name in players:
        due = 1 if _seat(name, players) == storyteller else game.cards_to_add
        laid = turn.table.count(name)
        require(laid == due, Message("score-wrong-cards", name=name, due=due, laid=laid))
    votes = _votes(
        turn.votes,
        players,
        set(range(game.players)) - {storyteller},
        lambda seat, slots: check_vote(slots, len(owners), game.most_votes, slots_of(seat, owners)),
    )
    return players, dixit_scoring.score_classic(storyteller, owners, votes)


def _party(record: dict[str, Any]) -> Scored:
    turn = read(_PartyRound, record, Message("what-round"))
    cards = Party(len(turn.players)).table_size
    with _speaking_to(Message("score-red-marker")):
        check_slot(turn.red, cards)
    votes = _votes(turn.votes, turn.players, set(range(cards)), lambda _, slots: check_vote(slots, cards))
    return turn.players, dixit_scoring.score_party(turn.red, votes)


def _teams(record: dict[str, Any]) -> Scored:
    turn = read(_TeamsRound, record, Message("what-round"))
    require(all(len(members) == 2 for members in turn.teams.values()), Message("score-team-size"))
    players = [members[half] for half in (0, 1) for members in turn.teams.values()]
    game = Teams(len(players))
    storyteller, owners = _seat(turn.storyteller, players), [_seat(name, players) for name in turn.table]
    require(len(set(owners)) == len(owners), Message("score-two-cards-in-teams"))
    laid = Counter(owner % game.sides for owner in owners)
    for side, team in enumerate(turn.teams):
        if side == storyteller % game.sides:
            require(laid[side] == 2, Message("score-telling-team-cards"))
        else:
            require(laid[side] == 1, Message("score-team-cards", team=team))
    voters = set(range(game.players)) - set(owners)
    votes = _votes(turn.votes, players, voters, lambda _, slots: check_vote(slots, len(owners)))
    return list(turn.teams), dixit_scoring.score_teams(storyteller, owners, votes, game.sides)


def _pictomania(record: dict[str, Any]) -> Scored:
    played = read(_PictomaniaRound, record, Message("what-round"))
    players, numbers = list(played.numbers), list(played.numbers.values())
    pictomania_scoring.check_table(len(players), played.tokens)
    require(all(number in NUMBERS for number in numbers), Message("score-no-such-number", highest=NUMBERS[-1]))
    for number in numbers:
        holders = [name for name in players if played.numbers[name] == number]
        names = reduce(lambda first, second: Message("one-and-another", first=first, second=second), holders)
        require(len(holders) == 1, Message("score-shared-number", holders=names, number=number))
    guesses: list[Guess] = []
    for guesser, drawer, number in played.guesses:
        guess = Guess(_seat(guesser, players), _seat(drawer, players), number)
        with _speaking_to(guesser, drawer):
            pictomania_scoring.check_guess(guess, guesses)
        guesses.append(guess)
    takers, tokens = [_seat(name, players) for name in played.bonus], len(BONUS[len(players)])
    require(len(set(takers)) == len(takers), Message("score-two-bonuses"))
    require(len(takers) <= tokens, Message("score-too-many-bonuses", tokens=tokens))
    return players, pictomania_scoring.score_round(numbers, guesses, takers, played.tokens).awards


SCORERS: dict[str, Scorer] = {"dixit": _classic, "party": _party, "team": _teams, "pictomania": _pictomania}


def _with_whole_numbers(value: Any, depth: int = 5) -> Any:
    """Spreadsheets and data frames write 2 as 2.0."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, dict) and depth:
        return {key: _with_whole_numbers(each, depth - 1) for key, each in value.items()}
    if isinstance(value, list) and depth:
        return [_with_whole_numbers(each, depth - 1) for each in value]
    return value


def score(record: dict[str, Any], scorers: Mapping[str, Scorer] = SCORERS) -> RoundPoints:
    """Return `points` by name and their `reasons`, or raise `IllegalAction`."""
    names, awards = kind_named(scorers, record, "game")(_with_whole_numbers(record))
    reasons: list[NamedAward] = [
        {"who": names[award.side], "points": award.points, "why": award.reason.message} for award in awards
    ]
    return {"points": dict(zip(names, totals(awards, [0] * len(names)), strict=True)), "reasons": reasons}
