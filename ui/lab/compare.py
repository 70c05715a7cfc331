"""Compare: two models on one input."""

from typing_extensions import TypedDict

from engine import codec
from engine.contract import require
from engine.messages import Message
from models.maths import softmax
from models.model import Model
from table.player import Player
from ui.lab.inputs import Bench, Specimen, checked_phrases, lab_model, notices_about, show_tool
from ui.lab.steps import PairsCall
from ui.serving import runtime
from ui.serving.calls import Json


class Opinion(TypedDict):
    model: str
    odds: list[float]


class Comparison(TypedDict):
    model: str
    notices: list[str]
    phrases: list[str]
    opinions: list[Opinion]


def can_compare(model: Model) -> bool:
    second = runtime.parlour().second
    return bool(model.helper or (second and not second.failed))


def _opinion(model: Model, specimen: Specimen, phrases: list[str]) -> Opinion:
    cosines = model.embed_texts(phrases) @ model.embed_images([specimen.image])[0]
    return {"model": model.title, "odds": softmax(model.encoder.scale * cosines).tolist()}


def compare_call(player: Player, asked: Json) -> Comparison:
    call, model = codec.read(PairsCall, asked, Message("what-call")), lab_model()
    require(can_compare(model), Message("compare-needs-second", model=model.title))
    second = runtime.parlour().second
    other = second.awake_model().patiently() if second and not second.failed else model.for_clues
    specimen, phrases = Specimen.chosen(player, call.picture), checked_phrases(call.phrases)
    return {
        "model": Message("compare-models", first=model.title, second=other.title),
        "notices": notices_about(model, phrases) + notices_about(other, phrases),
        "phrases": phrases,
        "opinions": [_opinion(each, specimen, phrases) for each in (model, other)],
    }


def show(bench: Bench) -> None:
    show_tool("Compare", bench)
