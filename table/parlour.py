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
from table.first_start import FirstStart
from table.player import Player
from table.registry import game_type
from table.setup import Options
from table.sitting import Sitting
from table.storage.database import Database
from table.supplies import PlayerSupplies

OPEN_MATCHES = 300
OPEN_A_PLAYER = 3
LESSON = "lesson "
"""Starts the id under which a lesson asks for its brains."""
_GAMES_RECALLED = 5000


class Parlour:
    def __init__(
        self,
        folder: Path,
        cache: Path | None,
        model: str | None,
        echo: Progress = quiet,
        load: Loader = loading.load,
        play_early: bool = False,
    ) -> None:
        """With `play_early`, games need not wait for a default model that has never loaded here."""
        self.folder, self.db = folder, Database(folder / "parlour.db")
        self._wake = lambda name: Brains(name, cache, echo, load)
        self._cache, self._echo = cache, echo
        self._lock = threading.RLock()
        self._in_use: Brains | FirstStart
        if play_early and model is None and cache and not loading.default_is_at_hand(cache):
            self._in_use = FirstStart(self._wake(loading.POCKET), cache, echo)
        else:
            self._in_use = self._wake(model)
        self.second: Brains | None = None
        """Another model, for the Lab to compare with."""
        self._began_with: LRUCache[str, Brains] = LRUCache(_GAMES_RECALLED)
        self._pocket_alone: Brains | None = None
        self._sittings = WeakValueDictionary[tuple[str, str], Sitting]()
        """A sitting stays open while a call is using it, or while it is in `_recent`."""
        self._recent: LRUCache[str, list[Sitting]] = LRUCache(OPEN_MATCHES, len)

    @property
    def brains(self) -> Brains:
        """Those that a new game gets."""
        in_use = self._in_use
        return in_use.brains if isinstance(in_use, FirstStart) else in_use

    @brains.setter
    def brains(self, brains: Brains) -> None:
        self._in_use = brains

    @property
    def first_start(self) -> FirstStart | None:
        return self._in_use if isinstance(self._in_use, FirstStart) else None

    def brains_of(self, game_id: str) -> Brains:
        """A model never changes in mid-game, so a match or a lesson keeps the brains that it first asked for."""
        with self._lock:
            if game_id not in self._began_with or self._began_with[game_id].failed:
                self._began_with[game_id] = self.brains
            return self._began_with[game_id]

    def brains_of_match(self, player: Player, match_id: str) -> Brains:
        """As `brains_of`. A match in which Pocket CLIP stood in goes on with it after a restart too."""
        with self._lock:
            if match_id not in self._began_with and player.saves.model_of(match_id) == loading.POCKET:
                self._began_with[match_id] = self._stand_in()
            return self.brains_of(match_id)

    def _stand_in(self) -> Brains:
        if self.first_start:
            return self.first_start.stand_in
        if self.brains.name is None and (helper := self.brains.model().helper):
            self._pocket_alone = self._pocket_alone or Brains(loading.POCKET, None, self._echo, lambda *_: helper)
            return self._pocket_alone
        return self.brains

    def player(self, player_id: str, language: str = ENGLISH) -> Player:
        return Player(player_id, self.db, self.folder, language)

    def load_second(self, player: Player, name: str | None) -> None:
        self.unload_second(player)
        self.second = self._wake(name)

    def unload_second(self, player: Player) -> None:
        """Its memory is freed once no game that began with it is unfinished."""
        require(player.is_owner, Message("teacher-only-model"))
        with self._lock:
            unfinished = {match_id for (match_id,) in self.db.run("SELECT id FROM matches WHERE result IS NULL")}
            for game_id, brains in list(self._began_with.items()):
                if brains is self.second and game_id not in unfinished and not game_id.startswith(LESSON):
                    del self._began_with[game_id]
            self.second = None

    def swap_models(self, player: Player) -> None:
        """Play new games with the second model, once it has loaded."""
        require(player.is_owner, Message("teacher-only-model"))
        if self.second and self.second.model():
            first = self.first_start
            is_usable = first.can_play if first else not self.brains.failed
            self.brains, self.second = self.second, self.brains if is_usable else None

    def retry(self) -> None:
        first = self.first_start
        if first and first.failed and self._cache:
            stand_in = self._wake(loading.POCKET) if first.stand_in.failed else first.stand_in
            self._in_use = FirstStart(stand_in, self._cache, self._echo)
        elif not first and self.brains.failed:
            self.brains = self._wake(self.brains.name)

    def start(self, player: Player, options: Options) -> str:
        """Save a new match and return its id."""
        brains, first = self.brains, self.first_start
        setup = game_type(options.game).set_up(options, options.seed(), PlayerSupplies(player, brains))
        Match(setup.game, setup.seed)  # Refuses a match that cannot be dealt.
        with self._lock, self.db.transaction():
            match_id = player.saves.create(setup)
            self._began_with[match_id] = brains
            if first and brains is first.stand_in:
                player.saves.keep_model(match_id, loading.POCKET)
        return match_id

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
