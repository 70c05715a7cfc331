"""Train your own: a few drawings, a few words, and contrastive training that you can watch."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from bots.lab import own_training
from cards.ink import picture, without_strays
from engine import codec
from engine.contract import require
from engine.messages import Message
from engine.pictomania import check_whole_drawing
from engine.pictomania_state import Points
from table.player import Player
from ui.lab.inputs import Bench, checked_phrases, lab_model, notices_about, show_tool
from ui.serving.calls import Json

MOST_WORDS, MOST_EXAMPLES = 4, 4
FEWEST_EXAMPLES = 2
FRAMES = tuple(range(0, own_training.STEPS + 1, 5))

Examples = list[tuple[str, list[Points]]]


@dataclass(frozen=True)
class TrainCall:
    examples: Examples
    test: tuple[Points, ...] = ()


class Training(TypedDict):
    model: str
    notices: list[str]
    words: list[str]
    matrices: list[list[list[float]]]
    """For each step, each drawing's cosine with each word."""
    losses: list[float]
    odds: list[float] | None
    """Of each word, for the drawing that tests the trained layers."""


def train_call(player: Player, asked: Json) -> Training:
    call = codec.read(TrainCall, asked, Message("what-call"))
    words = checked_phrases(list(dict.fromkeys(word for word, _ in call.examples)))
    labels = [words.index(word) for word, _ in call.examples]
    enough = all(FEWEST_EXAMPLES <= labels.count(label) <= MOST_EXAMPLES for label in labels)
    drawings = [strokes for _, strokes in call.examples] + ([list(call.test)] if call.test else [])
    require(1 < len(words) <= MOST_WORDS and enough and all(drawings), Message("train-needs-more"))
    for strokes in drawings:
        check_whole_drawing(strokes)
    model = lab_model().for_drawings
    seen = model.embed_images([picture(without_strays(strokes)) for strokes in drawings])
    trained = own_training.train(seen[: len(labels)], labels, model.embed_texts(words))
    return {
        "model": model.title,
        "notices": notices_about(model, words),
        "words": words,
        "matrices": trained.matrices.round(3).tolist(),
        "losses": trained.losses.tolist(),
        "odds": trained.odds(seen[-1]).tolist() if call.test else None,
    }


def show(bench: Bench) -> None:
    show_tool("Train your own", bench)
