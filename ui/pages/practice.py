"""Practice. All its parts are one screen, which reads the part from the address."""

from table.player import Player
from ui.screen import screen
from ui.visit import current_player


def _practice(player: Player) -> None:
    screen("practice")


PARTS = dict.fromkeys(["Daily", "Drills", "Sketch sprint", "Clue coach", "Progress"], _practice)


def show() -> None:
    _practice(current_player())
