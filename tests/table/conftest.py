import random

import pytest

from cards.clue_lists import LANGUAGES
from cards.decks import our_deck
from engine.codec import action_to_json
from engine.messages.catalogue import ENGLISH
from table.knowledge import DeckKnowledge
from table.parlour import Parlour
from table.player import OWNER
from table.setup import Options
from tests.engine.random_play import legal_move


@pytest.fixture(scope="session")
def taught_toy(toy):
    """Bots that were still learning in the background would read a clue differently from one moment to the next."""
    for language in (ENGLISH, *LANGUAGES):
        DeckKnowledge(toy, our_deck(), language=language)
    return toy


@pytest.fixture
def open_parlour(taught_toy, tmp_path):
    """Opens the app's back end on the same folder each time, as a restart would."""

    def opened():
        parlour = Parlour(tmp_path, None, None, load=lambda *_: taught_toy)
        parlour.brains.model(None)
        return parlour

    return opened


@pytest.fixture
def parlour(open_parlour):
    return open_parlour()


@pytest.fixture
def owner(parlour):
    return parlour.player(OWNER)


class Seated:
    """A player at a match, who moves at random."""

    def __init__(self, parlour, player, match=None, **options):
        self.parlour, self.rng = parlour, random.Random(0)
        self.id = match or parlour.start(player, Options(**options))
        self.sitting = parlour.sitting(player, self.id)
        if self.sitting.table.setup.cards:
            parlour.brains.knowledge(self.sitting.deck, None)
        self.send()

    def send(self, *events):
        stage = self.sitting.table.match.stage
        return self.sitting.exchange(self.parlour.brains, [{"stage": stage, **event} for event in events])

    def play_until(self, phase="over"):
        while (view := self.sitting.view).phase not in (phase, "over"):
            if self.sitting.seat in self.sitting.table.match.waiting_on:
                assert self.send(action_to_json(legal_move(view, self.rng))) == []
            else:
                self.sitting.table.advance(self.parlour.brains.model(), 10_000)
                self.send()
        return self


@pytest.fixture
def seat(parlour, owner):
    return lambda parlour=parlour, player=owner, **options: Seated(parlour, player, **options)
