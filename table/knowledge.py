"""What a model knows of a deck before a game: its pictures and, for our deck, the stock clues."""

from collections.abc import Collection, Sequence

from bots.card_sight import CardSight
from bots.clue_memory import ClueMemory
from bots.clue_reading import ClueReader, yardstick
from bots.storytelling import Storyteller
from cards.clue_lists import clue_language, repertoire, simplified
from cards.decks import Deck
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from models.hub import Progress, quiet
from models.model import Model
from table.stock_memory import stock_memory

PLAYED_WEIGHT = 4
"""A clue that the player really gave counts as this many stock clues."""


class DeckKnowledge:
    def __init__(
        self, model: Model, deck: Deck, progress: Progress = quiet, in_full: bool = True, language: str = ENGLISH
    ) -> None:
        """Unless `in_full`, only what a first game needs is learnt, and `learn_the_rest` is left to the caller.

        Where the model cannot read the `language`, its helper takes its place.
        """
        self.language = clue_language(language)
        model = model.for_language(self.language)
        self.model, self.deck = model, deck
        self.places = {card.key: place for place, card in enumerate(deck.cards)}
        self.pictures = model.patiently(Message("progress-looking"), progress).embed_stored(deck.digests, deck.picture)
        spoken = [simplified(clue) for clues in repertoire(self.language).values() for clue in clues]
        for each in dict.fromkeys([model, model.for_clues]):
            each.patiently(Message("progress-rehearsing"), progress).embed_texts([*yardstick(), *spoken])
        self._sight = CardSight(model, self.pictures)
        self._stock = stock_memory(model.for_clues, tuple(self.places), progress)
        self._stock.learn_first(model.for_clues, self.language, progress)
        if in_full:
            self.learn_the_rest(progress)
        else:
            self._test_the_eyes(progress)

    def _test_the_eyes(self, progress: Progress) -> None:
        """Test the picture model on some remembered clues now, so that no turn waits for that."""
        self._sight.trust(self.model.patiently(Message("progress-testing-eyes"), progress), self._stock.memories[:1])

    def learn_the_rest(self, progress: Progress = quiet) -> None:
        """Learn the associations. Readers that are made from then on have them."""
        self._stock.learn_the_rest(self.model.for_clues, progress, self.language)
        self._test_the_eyes(progress)

    def reader(self, played: Sequence[tuple[str, str]] = (), eyes_only: bool = False) -> ClueReader:
        """`played` holds a card's key and a clue for each story that the player has told."""
        if eyes_only:
            return ClueReader(self.model, self.pictures, (), self._sight, self.language)
        own = [(self.places[key], clue) for key, clue in played if key in self.places]
        heard = [ClueMemory(self.model, own, PLAYED_WEIGHT, heard_by_all=True)] if own else []
        return ClueReader(self.model, self.pictures, [*self._stock.memories, *heard], self._sight, self.language)

    def storyteller(self, reader: ClueReader, barred: Collection[str] = ()) -> Storyteller:
        return Storyteller(reader, [repertoire(self.language).get(card.key, ()) for card in self.deck.cards], barred)
