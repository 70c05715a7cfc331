"""The record of Pictomania."""

from bots.pictomania import PictomaniaBot
from engine.pictomania import Pictomania
from engine.scorekeeper import SCORERS
from engine.standing import pictomania_ending
from table.pictomania import review, snapshot
from table.pictomania.facts import FACTS
from table.pictomania.set_up import OPTIONS, set_up
from table.pictomania.table import PictomaniaTable
from table.registry import GameType
from table.reviews import Reviews
from table.snapshots import Snapshots

GAME_TYPES = (
    GameType(
        rules=Pictomania,
        options=OPTIONS,
        set_up=set_up,
        table=PictomaniaTable,
        bot=PictomaniaBot,
        snapshots=Snapshots(
            snapshot.in_play, snapshot.reveal, snapshot.moments, changes=snapshot.in_play_with_ink, clock=snapshot.clock
        ),
        scorer=SCORERS[Pictomania.name],
        facts=FACTS,
        ending=pictomania_ending,
        reviews=Reviews(review.overview, review.drawing, memory_then=review.memory_then),
        why="ui.pictomania.why:show",
    ),
)
