"""The records of Classic, Party and Teams."""

from bots.dixit import DixitBot
from engine.contract import Seat
from engine.dixit import Classic, Dixit, Party, Teams
from engine.dixit_state import DixitView
from engine.match import Match
from engine.scorekeeper import SCORERS
from engine.standing import dixit_ending
from table.dixit import facts, review, snapshot
from table.dixit.set_up import DECK, EYES_ONLY, LAPS, set_up
from table.dixit.table import DixitTable
from table.facts import Facts, Option
from table.registry import GameType
from table.reviews import Reviews
from table.snapshots import Snapshots


def _count_stories(match: Match[DixitView], seat: Seat) -> tuple[int, int]:
    told = [turn for turn in match.view(seat).history if turn.storyteller == seat and turn.story_slot]
    return len(told), sum(turn.told_well for turn in told)


def _variant(rules: type[Dixit], variant_facts: Facts, *options: Option) -> GameType:
    return GameType(
        rules=rules,
        options=(*options, EYES_ONLY, DECK),
        set_up=set_up,
        table=DixitTable,
        bot=DixitBot,
        snapshots=Snapshots(snapshot.in_play, snapshot.reveal, snapshot.moments, advice=snapshot.advice),
        scorer=SCORERS[rules.name],
        facts=variant_facts,
        ending=dixit_ending,
        has_clues=True,
        count_stories=_count_stories,
        reviews=Reviews(review.overview, retry=review.retry, memory_then=review.memory_then),
        why="ui.dixit.why:show",
    )


GAME_TYPES = (
    _variant(Classic, facts.CLASSIC),
    _variant(Party, facts.PARTY, LAPS),
    _variant(Teams, facts.TEAMS, LAPS),
)
