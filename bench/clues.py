"""How well the strongest bot finds a card from a clue."""

import argparse
import csv
import tempfile
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from bench.figures import Figures, first_among, share
from bench.people import calibration
from bots.characters import REGULAR, SKILLS, STRONGEST, Bot
from bots.clue_reading import ClueReader
from bots.listeners import imagine
from bots.tastes import audience
from cards import grids
from cards.clue_lists import repertoire, simplified, spelling
from cards.deck_import import import_deck
from cards.decks import our_deck
from cards.text_files import BadFile, read_bytes, read_records
from engine import codec
from engine.dixit import Classic
from models.model import Model
from table.dixit.ranking import BATCH, fits, read_weighted_memory, reader_for
from table.knowledge import DeckKnowledge
from table.tasks import TerminalProgress

FRESH = Path(__file__).parent / "data" / "fresh-clues.tsv"
NATIVE = FRESH.with_name("native-clues.tsv")
TABLE = 6
CLUES_A_CARD = (1, 3, 10, 40)


@dataclass(frozen=True)
class _Round:
    clue: str
    card: str
    table: tuple[str, ...]
    vote_share: tuple[float, ...] = ()


def fresh_clues(kind: str, language: str = "en", file: Path = FRESH) -> list[tuple[str, str]]:
    """Return a card's name and a text for each `evocative` clue or `plain` description."""
    rows = csv.DictReader(file.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return [(row["card"], row[language]) for row in rows if row["kind"] == kind]


def native_clues(language: str) -> list[tuple[str, str]]:
    """Return a card's name and a clue for each that was written in this language, and not translated into it."""
    rows = csv.DictReader(NATIVE.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return [(row["card"], row["clue"]) for row in rows if row["language"] == language]


def _typed_plainly(clue: str) -> str:
    """Return a clue in simplified characters, and without accents."""
    return "".join(char for char in unicodedata.normalize("NFD", simplified(clue)) if not unicodedata.combining(char))


def found(names: list[str], reader: ClueReader, asked: Sequence[tuple[str, str]]) -> Figures:
    """How often a card comes first among six that are drawn at random."""
    scores = np.stack(list(fits(reader, [clue for _, clue in asked])))
    return share(first_among(scores, [names.index(card) for card, _ in asked], TABLE))


def found_at_table(names: list[str], reader: ClueReader, asked: Sequence[tuple[str, str]]) -> Figures:
    """How often the strongest bot finds a card in Classic at six, where regulars lay the decoys from dealt hands."""
    regulars = [bot for bot in audience(REGULAR) if bot.name != STRONGEST.name]
    game, rng, hits = Classic(TABLE), np.random.default_rng(0), []
    for name, clue in asked:
        card, (own, *others) = names.index(name), reader.fits([clue], [STRONGEST, *regulars])
        unseen = np.setdiff1d(np.arange(reader.cards), [card])
        decoys = imagine(game, own, [card], unseen, rng, np.stack(others)).decoys[0, :, 1:]  # One is the voter's own.
        hits.append(float((own[0, decoys].max(axis=1) < own[0, card]).mean()))
    return share(hits)


def _our_deck(model: Model) -> Figures:
    names, eyes = reader_for(model, our_deck(), ())
    figures = {}
    for language in ("zh", "es", "en"):
        whole = DeckKnowledge(model, our_deck(), TerminalProgress(), language=language).reader()
        native = native_clues(language)
        figures[f"native_clues_{language}_at_table"] = found_at_table(names, whole, native)
        figures[f"native_clues_{language}"] = found(names, whole, native)
        if language != "en":
            plainly = [(card, _typed_plainly(clue)) for card, clue in native]
            figures[f"native_clues_{language}_typed_plainly_at_table"] = found_at_table(names, whole, plainly)
        figures[f"fresh_clues_{language}_at_table"] = found_at_table(names, whole, fresh_clues("evocative", language))
        figures[f"fresh_clues_{language}"] = found(names, whole, fresh_clues("evocative", language))
        figures[f"descriptions_{language}_eyes_only"] = found(names, eyes, fresh_clues("plain", language))
    figures["fresh_clues_en_eyes_only_at_table"] = found_at_table(names, eyes, fresh_clues("evocative"))
    figures["fresh_clues_en_eyes_only"] = found(names, eyes, fresh_clues("evocative"))
    spoken = [(card, clue) for card, clues in repertoire().items() for clue in clues]
    return figures | {"bots_repertoire": found(names, whole, spoken)}


def _hits(names: list[str], reader: ClueReader, rounds: Sequence[_Round], bots: Sequence[Bot]) -> np.ndarray:
    """Return, for each round, the share of the bots that find its card at its real table. A tie is shared."""
    places, hits = {name: place for place, name in enumerate(names)}, []
    for start in range(0, len(rounds), BATCH):
        batch = rounds[start : start + BATCH]
        for played, fit in zip(batch, reader.fits([each.clue for each in batch], bots).swapaxes(0, 1), strict=True):
            scores = np.stack([fit[:, places[card]] if card in places else 0 * fit[:, 0] for card in played.table])
            best = scores == scores.max(axis=0)
            is_story = np.array([[card == played.card] for card in played.table])
            hits.append(((best & is_story).sum(axis=0) / best.sum(axis=0)).mean())
    return np.array(hits)


def _from_earlier_rounds(model: Model, earlier: Sequence[_Round], asked: Sequence[_Round]) -> Figures:
    cards, figures = len({played.card for played in (*earlier, *asked)}), {}
    for size in (*(cards * each for each in CLUES_A_CARD if cards * each < len(earlier)), len(earlier)):
        names, reader = reader_for(model, None, [(played.card, played.clue) for played in earlier[:size]])
        name = "real_rounds" if size == len(earlier) else f"real_rounds_remembering_{size}"
        figures[name] = share(_hits(names, reader, asked, [STRONGEST]))
    return figures


def _forecasts_for_people(names: list[str], reader: ClueReader, rounds: Sequence[_Round]) -> Figures:
    places = {name: place for place, name in enumerate(names)}
    usable = [
        each
        for each in rounds
        if each.card in each.table
        and places.keys() >= set(each.table)
        and len(each.vote_share) == len(each.table) in Classic.seats
    ]
    if not usable:
        return {}
    tables = [[places[card] for card in sorted(each.table, key=each.card.__ne__)] for each in usable]
    found_by = np.array([each.vote_share[each.table.index(each.card)] for each in usable])
    return calibration(np.stack(list(fits(reader, [each.clue for each in usable]))), tables, found_by)


def _from_associations(model: Model, file: Path, asked: Sequence[_Round]) -> Figures:
    memory, weights = read_weighted_memory(file)
    names, reader = reader_for(model, None, memory, weights)
    hits, known = _hits(names, reader, asked, [STRONGEST]), {spelling(clue) for _, clue in memory}
    figures = {
        "associations": share(hits),
        "associations_clue_in_no_memory": share(hits[[spelling(played.clue) not in known for played in asked]]),
    }
    for skill in SKILLS.values():
        figures[f"associations_{skill.name}s"] = share(_hits(names, reader, asked, audience(skill)))
    figures |= _forecasts_for_people(names, reader, asked)
    unrelated = model.embed_stored(our_deck().digests, our_deck().picture)
    misled = ClueReader(model, np.resize(unrelated, reader.pictures.shape), reader.memories)
    return figures | {"associations_with_unrelated_pictures": share(_hits(names, misled, asked, [STRONGEST]))}


def _real_rounds(model: Model, file: Path, remember: int, associations: Path | None) -> Figures:
    rounds = [codec.read(_Round, record, f"{file}, line {number},") for number, record in read_records(file)]
    if not 0 < remember < len(rounds):
        raise BadFile(f"{file} has {len(rounds)} rounds, so --remember must leave some to ask.")
    asked = rounds[remember:]
    figures = {"real_rounds_chance": share([1 / len(played.table) for played in asked])}
    if all(played.card in played.table and len(played.vote_share) == len(played.table) for played in asked):
        figures["real_rounds_people"] = share([each.vote_share[each.table.index(each.card)] for each in asked])
    if associations:
        figures |= _from_associations(model, associations, asked)
    return figures | _from_earlier_rounds(model, rounds[:remember], asked)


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
        figures |= _real_rounds(model, args.rounds, args.remember, getattr(args, "associations", None))
    if args.deck:
        figures |= _titled_deck(model, args.deck, args.titles)
    return figures | _our_deck(model)
