"""Whole games between bots."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bots.characters import Skill
from cards.decks import Deck, our_deck
from cards.topics import TopicCard
from engine.contract import Game
from engine.messages.catalogue import ENGLISH
from models.hub import Progress, quiet
from models.model import Model
from table.knowledge import DeckKnowledge
from table.registry import game_type
from table.setup import Options, Setup
from table.table import Table


def set_up(options: Options, seed: int) -> Setup:
    return game_type(options.game).set_up(options, seed, None)


class Simulator:
    def __init__(self, model: Model, progress: Progress = quiet) -> None:
        self.model, self.progress = model, progress

    @cached_property
    def knowledge(self) -> DeckKnowledge:
        return DeckKnowledge(self.model, our_deck(), self.progress)

    def play(self, setup: Setup, skills: Sequence[Skill] = ()) -> Table[Any]:
        """`skills`, if given, has one for each seat."""
        table = setup.game_type.table(setup)
        for seat, skill in enumerate(skills):
            table.bots[seat] = replace(table.bots[seat], skill=skill)
        table.play_to_end(_BoxSupplies(self))
        return table


@dataclass(frozen=True)
class _BoxSupplies:
    """Our own cards and a model that is ready, with no player's things."""

    simulator: Simulator
    language: str = ENGLISH

    def model(self) -> Model:
        return self.simulator.model

    def awake_model(self) -> Model:
        return self.simulator.model

    def drawing_model(self) -> Model:
        return self.simulator.model.for_drawings

    def knowledge(self, deck: Deck) -> DeckKnowledge:
        return self.simulator.knowledge

    def deck(self, deck_id: str) -> Deck:
        return our_deck()

    def topics(self, set_id: str) -> list[TopicCard]:
        return []

    def played_clues(self) -> list[tuple[str, str]]:
        return []

    def recent_clues(self) -> set[str]:
        return set()

    def recent_games(self, game: str) -> list[tuple[Game[Any], int]]:
        return []

    def handwriting(self) -> None:
        return None
