"""Who may come in when a class shares the app: the join code, each student's pass, and the room's capacity."""

import hmac
import secrets
import time

from cachetools import TTLCache

from table.player import OWNER
from table.storage.database import Database

PLACES = 40
PRESENT_SECONDS = 600
"""How long a silent student keeps their place."""
CODE_SECONDS = 12 * 3600
"""A restart within this time keeps the code, so that nobody has to join again."""
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
WRONG_TRIES = 5
LOCKED_SECONDS = 30


class Classroom:
    """Used from the server's event loop only, except for `player_of`, which changes nothing."""

    def __init__(self, db: Database, places: int = PLACES) -> None:
        self.places = places
        self.taken = 0
        """How many students were present at the last call to `admit`. Any thread may read it."""
        self._secret = db.setting("classroom secret") or secrets.token_hex(32)
        db.set("classroom secret", self._secret)
        made, _, self.code = (db.setting("classroom code") or "0 ").partition(" ")
        if time.time() - float(made) > CODE_SECONDS:
            self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(6))
            db.set("classroom code", f"{time.time()} {self.code}")
        self.cookie = f"parlour-{self._sign('cookie')[:8]}"
        """Browsers share cookies between ports, so each class on a machine needs its own name."""
        self.teacher_key = self._sign(f"teacher {self.code}")
        self._present: TTLCache[str, bool] = TTLCache(places, PRESENT_SECONDS)
        self._wrong: TTLCache[str, int] = TTLCache(10_000, LOCKED_SECONDS)

    def _sign(self, text: str) -> str:
        return hmac.new(self._secret.encode(), text.encode(errors="replace"), "sha256").hexdigest()[:32]

    def pass_for(self, player: str) -> str:
        """A pass proves who someone is and, separately, that they knew today's code."""
        return f"{player}.{self._sign(f'player {player}')}.{self._sign(f'joined {player} {self.code}')}"

    def player_of(self, cookie: str) -> str | None:
        player = cookie.partition(".")[0]
        return player if same(cookie, self.pass_for(player)) else None

    def student_for(self, old_cookie: str) -> str:
        """A student who joined under an earlier code keeps their games."""
        player = old_cookie.partition(".")[0]
        known = same(old_cookie.rpartition(".")[0], self.pass_for(player).rpartition(".")[0])
        return player if known and player != OWNER else secrets.token_hex(12)

    def is_locked(self, address: str) -> bool:
        return self._wrong.get(address, 0) >= WRONG_TRIES

    def try_code(self, address: str, typed: str) -> bool:
        right = same("".join(filter(str.isalnum, typed)).upper(), self.code)
        if not right:
            self._wrong[address] = self._wrong.get(address, 0) + 1
        return right

    def admit(self, player: str) -> bool:
        """Note that a player is here, unless the room is full."""
        if player != OWNER and (player in self._present or len(self._present) < self.places):
            self._present[player] = True
        self.taken = len(self._present)
        return player == OWNER or player in self._present


def same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode(errors="replace"))
