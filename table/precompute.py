"""Write the embeddings that a first game needs, in every language: `python -m table.precompute`.

Run it after changing a card, a clue, a prompt or Pocket CLIP. `tests/models/test_precomputed.py` fails until then.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bots.vocabulary import known_things
from cards.clue_lists import LANGUAGES
from cards.decks import our_deck
from engine.messages.catalogue import ENGLISH
from models import loading, precomputed
from models.hub import Progress, quiet
from models.model import Model
from table.brains import warmed
from table.knowledge import DeckKnowledge
from table.tasks import TerminalProgress


def prepare_first_games(model: Model, progress: Progress = quiet) -> None:
    warmed(model, progress).embed_texts(list(known_things()))
    for language in (ENGLISH, *LANGUAGES):
        DeckKnowledge(model, our_deck(), progress, in_full=False, language=language)


def main() -> None:
    precomputed.FILE.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        model = loading.load(loading.POCKET, Path(cache))
        prepare_first_games(model, TerminalProgress())
        assert model.disk
        with closing(sqlite3.connect(model.disk.file)) as db:
            keys = [key for (key,) in db.execute("SELECT key FROM embeddings")]
        precomputed.write(model.disk.get(keys), model.encoder.fingerprint)


if __name__ == "__main__":
    main()
