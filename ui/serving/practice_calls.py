"""The calls of Practice: the daily, the drills, the clue coach and progress."""

from dataclasses import dataclass
from datetime import datetime

from typing_extensions import TypedDict

from cards.decks import OURS
from engine import codec
from engine.contract import require
from engine.dixit import MAX_CLUE, Classic
from engine.messages import Message
from models.notices import notice
from table.dixit import coach
from table.dixit.grading import Grader
from table.dixit.shown_advice import shown_advice
from table.player import Player
from table.practice import daily, drills
from table.practice.progress import Progress, finished_games, progress_of
from table.puzzle_records import Answer, Outcome
from table.screen_records import Advice, ShownCard, shown_card
from table.storage.attempts import Skill
from table.supplies import PlayerSupplies
from ui.exports import as_csv
from ui.serving import runtime
from ui.serving.calls import Json


@dataclass(frozen=True)
class DailyCall:
    day: str
    """The player's own date, such as 2026-12-25."""
    step: int = 0
    answer: Answer = Answer()


@dataclass(frozen=True)
class DrillCall:
    skill: Skill
    number: int = 0
    answer: Answer = Answer()


@dataclass(frozen=True)
class CoachCall:
    deck: str = OURS
    card: int = 0
    clue: str = ""
    players: int = 6


class DeckCards(TypedDict):
    cards: list[ShownCard]


class Csv(TypedDict):
    csv: str


def _supplies(player: Player) -> PlayerSupplies:
    return PlayerSupplies(player, runtime.parlour().brains)


def daily_state(player: Player, asked: Json) -> daily.Daily:
    call = codec.read(DailyCall, asked, Message("what-call"))
    return daily.state(_supplies(player), daily.checked_day(call.day))


def answer_daily(player: Player, asked: Json) -> Outcome:
    call = codec.read(DailyCall, asked, Message("what-call"))
    return daily.answer(_supplies(player), daily.checked_day(call.day), call.step, call.answer)


def drill_state(player: Player, asked: Json) -> drills.Drill:
    return drills.state(_supplies(player), codec.read(DrillCall, asked, Message("what-call")).skill)


def answer_drill(player: Player, asked: Json) -> Outcome:
    call = codec.read(DrillCall, asked, Message("what-call"))
    return drills.answer(_supplies(player), call.skill, call.number, call.answer)


def deck_cards(player: Player, asked: Json) -> DeckCards:
    deck = player.shelf.deck(codec.read(CoachCall, asked, Message("what-call")).deck)
    return {"cards": [shown_card(deck, place) for place in range(len(deck.cards))]}


def coach_clue(player: Player, asked: Json) -> Advice:
    call, supplies = codec.read(CoachCall, asked, Message("what-call")), _supplies(player)
    deck, clue = supplies.deck(call.deck), call.clue.strip()
    game = Classic(call.players, len(deck.cards))
    require(0 <= call.card < len(deck.cards), Message("dixit-no-story-card"))
    require(clue, Message("dixit-no-clue"))
    require(len(clue) <= MAX_CLUE, Message("dixit-clue-too-long", most=MAX_CLUE))
    supplies.awake_model()
    reader = supplies.knowledge(deck).reader(supplies.played_clues())
    tried = coach.try_clue(reader, game, call.card, clue, deck=deck)
    better = coach.better_clues(reader, game, deck, call.card, [clue])
    advice = shown_advice(Grader(game, deck, reader, {}), (), tried, clue, better)
    return advice | Advice(notice=notice(reader.main_model.encoder, clue))


def progress(player: Player, asked: Json) -> Progress:
    return progress_of(player, daily.checked_day(codec.read(DailyCall, asked, Message("what-call")).day))


def results_table(player: Player, asked: Json) -> Csv:
    rows = [{**game, "played": f"{datetime.fromtimestamp(game['played']):%Y-%m-%d}"} for game in finished_games(player)]
    return {"csv": as_csv(rows, player.language).decode()}
