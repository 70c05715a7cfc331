"""Rank a deck's cards against clues as the strongest bot does, for `parlour rank` and the benchmarks."""

import logging
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import mode

import numpy as np

from bots.characters import STRONGEST
from bots.clue_memory import ClueMemory
from bots.clue_reading import ClueReader
from cards.associations import salience
from cards.clue_lists import language_of
from cards.deck_import import import_deck
from cards.decks import DECK, Deck, our_deck
from cards.text_files import BadFile, read_records
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from models.model import Model
from models.notices import notice
from table.knowledge import DeckKnowledge
from table.tasks import TerminalProgress

BATCH = 128
log = logging.getLogger(__name__)

Memory = Sequence[tuple[str, str]]
"""A card's name and a clue for each entry."""


def read_weighted_memory(file: Path) -> tuple[Memory, list[float]]:
    """Return a memory and each entry's weight, which follows from its optional `kind`."""
    entries, kinds = [], []
    for number, record in read_records(file):
        card, clue = record.get("card"), record.get("clue")
        if type(card) not in (str, int) or not isinstance(clue, str):
            raise BadFile(Message("memory-line-incomplete", file=str(file), line=number))
        entries.append((str(card), clue.encode(errors="replace").decode()))
        kinds.append((str(card), str(record.get("kind")).strip().lower()))
    return entries, salience(kinds)


def read_memory(file: Path) -> Memory:
    return read_weighted_memory(file)[0]


def reader_for(
    model: Model, deck: Deck | None, memory: Memory, weights: Sequence[float] | None = None
) -> tuple[list[str], ClueReader]:
    """Return the cards' names and their reader. A remembered card that is not in the deck is judged by memory alone."""
    cards = deck.cards if deck else ()
    names = list(dict.fromkeys([*(card.name for card in cards), *(name for name, _ in memory)]))
    pictures = np.zeros((len(names), model.embed_texts(["a card"]).shape[1]), dtype=np.float32)
    if deck:
        pictures[: len(cards)] = model.patiently(Message("progress-looking"), TerminalProgress()).embed_stored(
            deck.digests, deck.picture
        )
    places = {name: place for place, name in enumerate(names)}
    learner = model.patiently(Message("progress-learning-clues"), TerminalProgress())
    entries = [(places[name], clue) for name, clue in memory]
    memories = [ClueMemory(learner, entries, salience=weights)] if entries else []
    return names, ClueReader(model, pictures, memories)


def fits(reader: ClueReader, clues: Sequence[str]) -> Iterator[np.ndarray]:
    for start in range(0, len(clues), BATCH):
        yield from reader.read(clues[start : start + BATCH], STRONGEST).fit(STRONGEST.character)


def _main_language(clues: Sequence[str]) -> str:
    """Clues are read as at a table in the language that most of them are in."""
    return mode(map(language_of, clues)) if clues else ENGLISH


def rank(
    load_model: Callable[[], Model],
    clues: Sequence[str],
    folder: Path | None,
    memory: Memory | None,
    eyes_only: bool,
    weights: Sequence[float] | None = None,
) -> Iterator[dict[str, float]]:
    with tempfile.TemporaryDirectory() as shelf:
        deck = our_deck()
        if folder and folder.resolve() != DECK.resolve():
            imported = import_deck([folder], "", Path(shelf))
            deck = imported.deck
            for sentence in imported.skipped:
                log.warning("Skipped: %s", sentence)
        model, language = load_model(), _main_language(clues)
        if memory is None and not eyes_only and deck is our_deck():
            knowledge = DeckKnowledge(model, deck, TerminalProgress(), language=language)
            names, reader = [card.name for card in deck.cards], knowledge.reader()
        else:
            names, reader = reader_for(model.for_language(language), deck, memory or (), weights)
    if reader.model is not model:
        log.warning("%s reads only English, so %s reads these clues.", model.title, reader.model.title)
    if unseen := names[len(deck.cards) :]:
        log.warning(
            "%d remembered cards, such as %r, have no picture and are judged by memory alone.", len(unseen), unseen[0]
        )
    for number, (clue, fit) in enumerate(zip(clues, fits(reader, clues), strict=True), 1):
        if warning := notice(reader.main_model.encoder, clue):
            log.warning("Clue %d: %s", number, warning)
        yield dict(zip(names, fit.astype(float).round(5).tolist(), strict=True))
