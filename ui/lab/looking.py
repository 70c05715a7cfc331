"""Where it looks: the parts of a picture, the words and the strokes that a match rests on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from bots.lab import removal
from engine import codec
from engine.messages import Message
from engine.pictomania_state import Points
from table.player import Player
from ui.lab.inputs import Bench, PictureChoice, Specimen, checked_phrases, model_for, notices_about, show_tool
from ui.released import moved_from
from ui.serving.calls import Json

if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)


@dataclass(frozen=True)
class LookCall:
    picture: PictureChoice
    phrase: str


class Look(TypedDict):
    """Each number is how far the cosine falls without that part of the picture, that word or that stroke."""

    model: str
    notices: list[str]
    picture: str
    cosine: float
    parts: list[list[float]]
    words: list[tuple[str, float]]
    strokes: Sequence[tuple[Points, float]]


def look_call(player: Player, asked: Json) -> Look:
    call = codec.read(LookCall, asked, Message("what-call"))
    specimen, (phrase,) = Specimen.chosen(player, call.picture), checked_phrases([call.phrase])
    (model, name), words, strokes = model_for(player, [phrase], specimen), removal.words_of(phrase), specimen.strokes
    covered = removal.occlusion(model, specimen.image, phrase)
    by_word = removal.without_words(model, specimen.image, phrase).drops.tolist() if len(words) > 1 else []
    by_stroke = removal.without_strokes(model, strokes, phrase).drops.tolist() if len(strokes) > 1 else []
    return {
        "model": name,
        "notices": notices_about(model, [phrase]),
        "picture": specimen.url,
        "cosine": covered.cosine,
        "parts": covered.drops.tolist(),
        "words": list(zip(words, by_word, strict=False)),
        "strokes": list(zip(strokes, by_stroke, strict=False)),
    }


def show(bench: Bench) -> None:
    show_tool("Where it looks", bench)
