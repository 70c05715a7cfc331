"""Whole games between bots."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from bots.characters import Skill
from cards.decks import our_deck
from models.hub import Progress, quiet
from models.model import Model
from table.dixit.table import DixitTable
from table.knowledge import DeckKnowledge
from table.pictomania.table import PictomaniaTable
from table.setup import Options, Setup, set_up_dixit, set_up_pictomania
from table.table import Table


def set_up(options: Options, seed: int) -> Setup:
    if options.game == "pictomania":
        return set_up_pictomania(options, seed, human=None)
    return set_up_dixit(options, our_deck(), seed, human=None)


class Simulator:
    def __init__(self, model: Model, progress: Progress = quiet) -> None:
        self.model, self.progress = model, progress

    @cached_property
    def knowledge(self) -> DeckKnowledge:
        return DeckKnowledge(self.model, our_deck(), self.progress)

    def play(self, setup: Setup, skills: Sequence[Skill] = ()) -> Table:
        """`skills`, if given, has one for each seat."""
        table = PictomaniaTable(setup) if setup.options.game == "pictomania" else DixitTable(setup)
        for seat, skill in enumerate(skills):
            table.bots[seat] = replace(table.bots[seat], skill=skill)
        if isinstance(table, PictomaniaTable):
            table.play_out(self.model)
        else:
            reader = self.knowledge.reader()
            table.seat_bots(reader, self.knowledge.storyteller(reader))
            table.play_out()
        return table
