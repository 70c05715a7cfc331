"""The player's latest drawing of each prompt, from which the bots learn how they draw."""

import json
import math
import time
from collections.abc import Sequence

import numpy as np

from bots.handwriting import Handwriting, digest_of_drawing
from cards.straighten import straightened
from engine.pictomania_state import Points
from table.storage.database import Database

_MOST_POINTS = 3000
"""A fuller board is not remembered."""


class DrawingMemory:
    def __init__(self, db: Database, player: str) -> None:
        self.db, self.player = db, player

    def remember(self, prompt: str, strokes: Sequence[Points]) -> None:
        if 0 < sum(map(len, strokes)) <= _MOST_POINTS:
            kept = [np.asarray(line).astype(int).tolist() for line in straightened(strokes)]
            values = (self.player, prompt, time.time(), digest_of_drawing(kept), json.dumps(kept))
            self.db.run("INSERT OR REPLACE INTO handwriting VALUES (?, ?, ?, ?, ?)", *values)

    def drawings(self) -> dict[str, list[Points]]:
        """Return each prompt's drawing, the latest first."""
        rows = self.db.run("SELECT prompt, strokes FROM handwriting WHERE player = ? ORDER BY at DESC", self.player)
        return {prompt: json.loads(strokes) for prompt, strokes in rows}

    def forget(self, prompt: str | None = None) -> None:
        """Erase one drawing, or all."""
        self.db.run("DELETE FROM handwriting WHERE player = ? AND prompt = coalesce(?, prompt)", self.player, prompt)

    def handwriting(self, before: float = math.inf) -> Handwriting:
        """Return what the bots know from the drawings that were made before this time."""
        query = "SELECT prompt, digest, strokes FROM handwriting WHERE player = ? AND at < ?"
        rows = self.db.run(query, self.player, before)
        written = {digest: strokes for _, digest, strokes in rows}
        return Handwriting({prompt: digest for prompt, digest, _ in rows}, lambda digest: json.loads(written[digest]))
