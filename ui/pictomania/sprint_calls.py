"""The calls of the sketch sprint."""

from collections.abc import Sequence
from dataclasses import dataclass

from typing_extensions import TypedDict

from cards.wordings import prompt_id, shown_prompt
from engine import codec
from engine.messages import Message
from engine.pictomania_state import Points
from table.pictomania import sprint
from table.player import Player
from table.storage.attempts import Attempt
from ui.serving import runtime
from ui.serving.calls import Json


class Sprint(TypedDict):
    prompts: list[tuple[str, bool]]
    seconds: int
    model: str


@dataclass(frozen=True)
class GlanceCall:
    prompt: str
    strokes: tuple[Points, ...]
    final: bool = False
    """Whether it is a sprint's finished drawing, which is then noted."""
    unaided: bool = False
    """Whether the bot is to forget how the player draws, as it does in a puzzle."""


class Glanced(TypedDict):
    guesses: Sequence[tuple[str, float]]
    confidence: float
    named: bool


def sprint_prompts(player: Player, asked: Json) -> Sprint:
    title = runtime.parlour().brains.drawing_model().title
    player.profile.note_sprint_start()
    prompts = [(shown_prompt(prompt), is_back) for prompt, is_back in sprint.choose_prompts(player.profile)]
    return {"prompts": prompts, "seconds": sprint.SECONDS, "model": title}


def sprint_glance(player: Player, asked: Json) -> Glanced:
    sketch = codec.read(GlanceCall, asked, Message("what-drawing"))
    prompt = prompt_id(sketch.prompt, player.language)
    pen = None if sketch.final else f"sprint {player.id}"
    model = runtime.parlour().brains.model()
    hand = None if sketch.unaided else player.profile.drawing_memory.handwriting()
    glance = sprint.glance(model, prompt, sketch.strokes, pen, hand)
    if sketch.final and not model.reads_drawings:  # That setting tests the model, and not the player.
        sprint.note_result(player.profile, "sprint", prompt, sketch.strokes, glance.named)
        if sketch.strokes:
            unaided = sprint.glance(model, prompt, sketch.strokes, None)
            player.profile.attempts.add(Attempt("sprint", None, "draw", "novice", 0, unaided.named))
    guesses = [(shown_prompt(guess), odds) for guess, odds in glance.guesses]
    return {"guesses": guesses, "confidence": glance.confidence, "named": glance.named}
