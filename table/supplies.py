"""What a match is dealt from, and what its bots see and remember with."""

import math
from dataclasses import dataclass
from typing import Any, Protocol

from bots.handwriting import Handwriting
from cards.decks import Deck
from cards.topics import TopicCard
from engine.contract import Game
from models.model import Model
from table.brains import Brains
from table.knowledge import DeckKnowledge
from table.player import Player


class Supplies(Protocol):
    """The methods that give a model or its knowledge raise `NotReady` until it is there."""

    @property
    def language(self) -> str:
        """The player's."""

    def model(self) -> Model:
        """It may still be waking, and then answers only from its cache."""

    def awake_model(self) -> Model: ...

    def drawing_model(self) -> Model: ...

    def knowledge(self, deck: Deck) -> DeckKnowledge: ...

    def deck(self, deck_id: str) -> Deck: ...

    def topics(self, set_id: str) -> list[TopicCard]: ...

    def played_clues(self) -> list[tuple[str, str]]:
        """Return a card's key and a clue for each story that the player has told."""

    def recent_clues(self) -> set[str]:
        """Return what was said in the player's last few games."""

    def recent_games(self, game: str) -> list[tuple[Game[Any], int]]:
        """Return the rules of the player's last few matches, the latest last, each with the rounds that were begun."""

    def handwriting(self) -> Handwriting | None: ...


@dataclass(frozen=True)
class PlayerSupplies:
    player: Player
    brains: Brains
    match_id: str = ""
    clues_known: int | None = None
    drawn_before: float = math.inf
    """These two put the bots' memory back to an earlier time: to the player's first clues, and their older drawings."""

    @property
    def language(self) -> str:
        return self.player.language

    def model(self) -> Model:
        return self.brains.model()

    def awake_model(self) -> Model:
        return self.brains.awake_model()

    def drawing_model(self) -> Model:
        return self.brains.drawing_model()

    def knowledge(self, deck: Deck) -> DeckKnowledge:
        return self.brains.knowledge(deck, patience=0.2, language=self.language)

    def deck(self, deck_id: str) -> Deck:
        return self.player.shelf.deck(deck_id)

    def topics(self, set_id: str) -> list[TopicCard]:
        return self.player.topics(set_id)

    def played_clues(self) -> list[tuple[str, str]]:
        return [(entry.card, entry.clue) for entry in self.player.profile.memory()[: self.clues_known]]

    def recent_clues(self) -> set[str]:
        return self.player.saves.recent_clues(self.match_id)

    def recent_games(self, game: str) -> list[tuple[Game[Any], int]]:
        return self.player.saves.recent_games(game)

    def handwriting(self) -> Handwriting:
        return self.player.profile.drawing_memory.handwriting(self.drawn_before)
