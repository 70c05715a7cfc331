"""Who may come in when a class shares the app: the join code, each student's pass, and the room's capacity."""

import hmac
import secrets
import threading
import time
import unicodedata
from collections import Counter

from table.player import OWNER
from table.storage.database import Database

PLACES = 40
PRESENT_SECONDS = 600
"""How long a silent student keeps their place while there are others to spare."""
_ABANDONED_SECONDS = 40
"""In a full room, a newcomer may take a place that has been silent for this long. An open page calls every 15 s."""
CODE_SECONDS = 12 * 3600
"""A restart within this time keeps the code, so that nobody has to join again."""
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
WRONG_TRIES = 60
"""For one address in `LOCKED_SECONDS`. A whole class may stand behind that address."""
_WRONG_TRIES_IN_ALL = 300
"""For all addresses together. At this rate, guessing for a code's whole life has one chance in 2,000."""
LOCKED_SECONDS = 30


class Classroom:
    def __init__(self, db: Database, places: int = PLACES) -> None:
        self.places, self._db = places, db
        self.taken = 0
        """How many students were present at the last call to `admit`."""
        self._secret = db.setting("classroom secret") or secrets.token_hex(32)
        db.set("classroom secret", self._secret)
        made, _, self.code = (db.setting("classroom code") or "0 ").partition(" ")
        if time.time() - float(made) > CODE_SECONDS:
            self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(6))
            with db.transaction():
                db.set("classroom code", f"{time.time()} {self.code}")
                db.set("classroom deal", "")
        self.deal = db.setting("classroom deal") or ""
        """The address of the game that the teacher has shown to the class, if any."""
        self.cookie = f"parlour-{self._sign('cookie')[:8]}"
        """Browsers share cookies between ports, so each class on a machine needs its own name."""
        self.teacher_key = self._sign(f"teacher {self.code}")
        self.scan_key = self._sign(f"scan {self.code}")[:20]
        """What the QR code holds instead of the join code. It is too long to guess, so it is never locked out."""
        self._lock = threading.Lock()
        self._last_heard: dict[str, float] = {}
        self._wrong: Counter[str] = Counter()
        self._wrong_since = time.monotonic()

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

    def _recent_wrong_tries(self) -> Counter[str]:
        if time.monotonic() - self._wrong_since > LOCKED_SECONDS:
            self._wrong, self._wrong_since = Counter(), time.monotonic()
        return self._wrong

    def is_locked(self, address: str) -> bool:
        wrong = self._recent_wrong_tries()
        return wrong[address] >= WRONG_TRIES or wrong.total() >= _WRONG_TRIES_IN_ALL

    def try_code(self, address: str, typed: str) -> bool:
        right = same("".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper(), self.code)
        if not right:
            self._recent_wrong_tries()[address] += 1
        return right

    def admit(self, player: str) -> bool:
        """Note that a player is here, unless the room is full."""
        now = time.monotonic()
        with self._lock:
            heard = {each: at for each, at in self._last_heard.items() if now - at < PRESENT_SECONDS}
            if player != OWNER and player not in heard and len(heard) >= self.places:
                quietest = min(heard, key=heard.__getitem__, default=None)
                if quietest and now - heard[quietest] > _ABANDONED_SECONDS:
                    del heard[quietest]
            if player != OWNER and (player in heard or len(heard) < self.places):
                heard[player] = now
            self._last_heard, self.taken = heard, len(heard)
            return player == OWNER or player in heard

    def free_places(self) -> None:
        """Whoever is really here takes a place again with their next call, and notices nothing."""
        with self._lock:
            self._last_heard, self.taken = {}, 0

    def show_deal(self, path: str) -> None:
        self._db.set("classroom deal", path)
        self.deal = path


def same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode(errors="replace"))
