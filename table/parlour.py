"""The running app: one database, one model, and the matches that are open."""

import threading
from pathlib import Path
from weakref import WeakValueDictionary

from cachetools import LRUCache

from engine.contract import require
from engine.match import Match
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from models import loading
from models.hub import Progress, quiet
from table.brains import Brains, Loader
from table.player import Player
from table.registry import game_type
from table.setup import Options
from table.sitting import Sitting
from table.storage.database import Database
from table.supplies import PlayerSupplies

OPEN_MATCHES = 300
OPEN_A_PLAYER = 3


class Parlour:
    def __init__(
        self, folder: Path, cache: Path | None, model: str | None, echo: Progress = quiet, load: Loader = loading.load
    ) -> None:
        self.folder, self.db = folder, Database(folder / "parlour.db")
        self._wake = lambda name: Brains(name, cache, echo, load)
        self.brains = self._wake(model)
        self.second: Brains | None = None
        """Another model, for the Lab to compare with."""
        self._lock = threading.Lock()
        self._sittings = WeakValueDictionary[tuple[str, str], Sitting]()
        """A sitting stays open while a call is using it, or while it is in `_recent`."""
        self._recent: LRUCache[str, list[Sitting]] = LRUCache(OPEN_MATCHES, len)

    def player(self, player_id: str, language: str = ENGLISH) -> Player:
        return Player(player_id, self.db, self.folder, language)

    def load_second(self, player: Player, name: str | None) -> None:
        require(player.is_owner, Message("teacher-only-model"))
        self.second = self._wake(name)

    def swap_models(self, player: Player) -> None:
        """Play with the second model, once it has loaded."""
        require(player.is_owner, Message("teacher-only-model"))
        if self.second and self.second.model():
            self.brains, self.second = self.second, None if self.brains.failed else self.brains

    def retry(self) -> None:
        if self.brains.failed:
            self.brains = self._wake(self.brains.name)

    def start(self, player: Player, options: Options) -> str:
        """Save a new match and return its id."""
        setup = game_type(options.game).set_up(options, options.seed(), PlayerSupplies(player, self.brains))
        Match(setup.game, setup.seed)  # Refuses a match that cannot be dealt.
        return player.saves.create(setup)

    def sitting(self, player: Player, match_id: str) -> Sitting:
        """Every tab on a match gets the same sitting. One that has been closed is reopened from disk."""
        key = player.id, match_id
        with self._lock:
            sitting = self._sittings.get(key)
        sitting = sitting or Sitting(player, match_id)  # Replaying a long match must not hold up the class.
        with self._lock:
            sitting = self._sittings.setdefault(key, sitting)
            sitting.player = player  # Their language may have changed.
            others = [other for other in self._recent.get(player.id, ()) if other is not sitting]
            self._recent[player.id] = [sitting, *others][:OPEN_A_PLAYER]
        return sitting

    def delete(self, player: Player, match_id: str) -> None:
        with self._lock:
            player.saves.delete(match_id)
            self._sittings.pop((player.id, match_id), None)
