"""The Shelf: all that a player keeps. Its parts are one screen, which reads the part from the address."""

from ui.screen import screen
from ui.shelf import decks, games, memory, model, words

PARTS = {
    "Pictures": decks.show,
    "Words": words.show,
    "Past games": games.show,
    "Bots' memory": memory.show,
    "Model": model.show,
}


def show() -> None:
    screen("shelf/page", key="shelf")
