"""The Shelf: all that a player keeps."""

from ui.shelf import decks, games, memory, model, words
from ui.visit import current_player
from ui.widgets import choose_part, sentence

PARTS = {
    "Pictures": decks.show,
    "Words": words.show,
    "Past games": games.show,
    "Bots' memory": memory.show,
    "Model": model.show,
}


def show() -> None:
    player = current_player()
    part = choose_part("Shelf", list(PARTS), "part")
    if player.db.trouble:
        sentence(player.db.trouble, "bad")
    PARTS[part](player)
