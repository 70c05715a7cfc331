"""What a model knows of a deck before a game: its pictures and, for our deck, the stock clues."""

from collections.abc import Collection, Sequence

from bots.clue_memory import ClueMemory
from bots.clue_reading import ClueReader, yardstick
from bots.storytelling import Storyteller
from cards.clue_lists import LANGUAGES, remembered, remembered_in, repertoire
from cards.decks import Deck
from models.hub import Progress, quiet
from models.model import Model

PLAYED_WEIGHT = 4
"""A clue that the player really gave counts as this many stock clues."""


class DeckKnowledge:
    def __init__(self, model: Model, deck: Deck, progress: Progress = quiet) -> None:
        self.model, self.deck = model, deck
        self.places = {card.key: place for place, card in enumerate(deck.cards)}
        self.pictures = model.patiently("Looking at the cards", progress).embed_stored(deck.digests, deck.picture)
        spoken = [clue for clues in repertoire().values() for clue in clues]
        model.patiently("Rehearsing the clues to tell", progress).embed_texts([*yardstick(), *spoken])
        self._stock = []
        for language in (None, *LANGUAGES) if model.encoder.multilingual else (None,):
            side = remembered_in(language) if language else remembered()
            if entries := [(place, clue) for key, place in self.places.items() for clue in side.get(key, ())]:
                learner = model.patiently(f"Learning the clues to remember ({language or 'en'})", progress)
                self._stock.append(ClueMemory(learner, entries, language=language))

    def reader(self, played: Sequence[tuple[str, str]] = (), eyes_only: bool = False) -> ClueReader:
        """`played` holds a card's key and a clue for each story that the player has told."""
        own = [(self.places[key], clue) for key, clue in played if key in self.places]
        memories = self._stock + ([ClueMemory(self.model, own, PLAYED_WEIGHT)] if own else [])
        return ClueReader(self.model, self.pictures, [] if eyes_only else memories)

    def storyteller(self, reader: ClueReader, barred: Collection[str] = ()) -> Storyteller:
        return Storyteller(reader, [repertoire().get(card.key, ()) for card in self.deck.cards], barred)
