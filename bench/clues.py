"""How well the strongest bot finds a card from a clue."""

import argparse
import csv
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bench.figures import Figures, first_among, share
from bots.clue_reading import ClueReader
from cards import grids
from cards.clue_lists import repertoire
from cards.deck_import import import_deck
from cards.decks import our_deck
from cards.text_files import BadFile, read_bytes, read_records
from engine import codec
from models.model import Model
from table.knowledge import DeckKnowledge
from table.ranking import fits, reader_for

FRESH = Path(__file__).parent / "data" / "fresh-clues.tsv"
TABLE = 6
CLUES_A_CARD = (1, 3, 10, 40)


@dataclass(frozen=True)
class _Round:
    clue: str
    card: str
    table: tuple[str, ...]


def fresh_clues(kind: str, language: str = "en", file: Path = FRESH) -> list[tuple[str, str]]:
    """Return a card's name and a text for each `evocative` clue or `plain` description."""
    rows = csv.DictReader(file.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return [(row["card"], row[language]) for row in rows if row["kind"] == kind]


def found(names: list[str], reader: ClueReader, asked: Sequence[tuple[str, str]]) -> Figures:
    scores = np.stack(list(fits(reader, [clue for _, clue in asked])))
    return share(first_among(scores, [names.index(card) for card, _ in asked], TABLE))


def _our_deck(model: Model) -> Figures:
    names, eyes = reader_for(model, our_deck(), ())
    whole = DeckKnowledge(model, our_deck()).reader()
    figures = {
        f"fresh_clues_{language}": found(names, whole, fresh_clues("evocative", language))
        for language in ("en", "es", "zh")
    }
    figures["fresh_clues_en_eyes_only"] = found(names, eyes, fresh_clues("evocative"))
    figures |= {
        f"descriptions_{language}_eyes_only": found(names, eyes, fresh_clues("plain", language))
        for language in ("en", "es", "zh")
    }
    spoken = [(card, clue) for card, clues in repertoire().items() for clue in clues]
    return figures | {"bots_repertoire": found(names, whole, spoken)}


def _real_rounds(model: Model, file: Path, remember: int) -> Figures:
    rounds = [codec.read(_Round, record, f"{file}, line {number},") for number, record in read_records(file)]
    if not 0 < remember < len(rounds):
        raise BadFile(f"{file} has {len(rounds)} rounds, so --remember must leave some to ask.")
    asked, cards = rounds[remember:], len({played.card for played in rounds})
    figures = {"real_rounds_chance": share([1 / len(played.table) for played in asked])}
    for size in (*(cards * each for each in CLUES_A_CARD if cards * each < remember), remember):
        names, reader = reader_for(model, None, [(played.card, played.clue) for played in rounds[:size]])
        hits = []
        for played, fit in zip(asked, fits(reader, [played.clue for played in asked]), strict=True):
            scores = {card: fit[names.index(card)] if card in names else 0 for card in played.table}
            best = [card for card in scores if scores[card] == max(scores.values())]
            hits.append((played.card in best) / len(best))
        figures["real_rounds" if size == remember else f"real_rounds_remembering_{size}"] = share(hits)
    return figures


def _titled_deck(model: Model, folder: Path, titles: Path) -> Figures:
    rows = grids.read_rows(read_bytes(titles, grids.MAX_BYTES), str(titles))
    with tempfile.TemporaryDirectory() as shelf:
        names, reader = reader_for(model, import_deck([folder], "", Path(shelf)).deck, ())
    asked = [(Path(row.cells[0]).stem, row.cells[-1]) for row in rows if Path(row.cells[0]).stem in names]
    if not asked:
        raise BadFile(f"{titles} names none of the pictures in {folder}.")
    return {"titled_deck_eyes_only": found(names, reader, asked)}


def measure(args: argparse.Namespace, load_model: Callable[[], Model]) -> Figures:
    if bool(args.deck) != bool(args.titles):
        raise BadFile("--deck and --titles go together.")
    model = load_model()
    figures: Figures = {"model": model.title}
    if args.rounds:
        figures |= _real_rounds(model, args.rounds, args.remember)
    if args.deck:
        figures |= _titled_deck(model, args.deck, args.titles)
    return figures | _our_deck(model)
