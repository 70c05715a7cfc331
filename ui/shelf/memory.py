"""The clues and drawings that the bots remember from this player."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

from cards.wordings import shown_prompt
from engine import codec
from engine.messages import Message
from engine.pictomania_state import Points
from table.player import Player
from table.screen_records import ShownCard, shown_card
from ui.exports import as_csv
from ui.serving.calls import Json
from ui.shelf import page_count, page_slice, show_part

A_PAGE = 20


@dataclass(frozen=True)
class MemoryCall:
    forget: Literal["nothing", "clues", "drawings"] = "nothing"
    clue: int | None = None
    prompt: str | None = None
    """With one of these two, only that clue or that drawing is forgotten."""
    clue_page: int = 0
    drawing_page: int = 0


class RememberedClue(TypedDict):
    id: int
    clue: str
    card: ShownCard | None
    """None once its deck is deleted."""


class Memory(TypedDict):
    clueCount: int
    cluePages: int
    clues: list[RememberedClue]
    csv: str
    drawingCount: int
    drawingPages: int
    drawings: Sequence[tuple[str, Sequence[Points], str]]
    """Each one's prompt as it is stored, its strokes, and the prompt as the player reads it."""


def memory_call(player: Player, asked: Json) -> Memory:
    call, profile = codec.read(MemoryCall, asked, Message("what-call")), player.profile
    if call.forget == "clues":
        profile.forget(call.clue)
    elif call.forget == "drawings":
        profile.drawing_memory.forget(call.prompt)
    clues, drawings = profile.memory()[::-1], list(profile.drawing_memory.drawings().items())
    cards = {card.key: (deck, place) for deck in player.shelf.decks() for place, card in enumerate(deck.cards)}
    names = {key: deck.cards[place].name for key, (deck, place) in cards.items()}
    return {
        "clueCount": len(clues),
        "cluePages": page_count(len(clues), A_PAGE),
        "clues": [
            {"id": each.id, "clue": each.clue, "card": shown_card(*cards[each.card]) if each.card in cards else None}
            for each in clues[page_slice(call.clue_page, len(clues), A_PAGE)]
        ],
        "csv": as_csv(
            [{"clue": each.clue, "card": names.get(each.card, each.card)} for each in clues], player.language
        ).decode(),
        "drawingCount": len(drawings),
        "drawingPages": page_count(len(drawings), A_PAGE),
        "drawings": [
            (prompt, strokes, shown_prompt(prompt))
            for prompt, strokes in drawings[page_slice(call.drawing_page, len(drawings), A_PAGE)]
        ],
    }


def show(player: Player) -> None:
    show_part("Bots' memory")
