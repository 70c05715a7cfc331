"""How it works: one picture and a few phrases, step by step."""

from dataclasses import dataclass

from PIL import Image
from typing_extensions import TypedDict

from cards.pictures import data_url
from engine import codec
from engine.messages import Message
from table.player import Player
from ui.lab.inputs import Bench, PictureChoice, Specimen, checked_phrases, model_for, notices_about, show_tool
from ui.serving.calls import Json

STEPS = ("Overview", "1. What it is fed", "2. Two vectors", "3. Cosine", "4. Softmax")
_FED_SHOWN = 640


@dataclass(frozen=True)
class PairsCall:
    picture: PictureChoice
    phrases: tuple[str, ...]


class Fed(TypedDict):
    """The picture that the model really gets. Sizes are in pixels."""

    url: str
    width: int
    height: int
    patch: int


class ReadPhrase(TypedDict):
    text: str
    tokens: list[str]
    vector: list[float]
    cosine: float


class Steps(TypedDict):
    model: str
    notices: list[str]
    picture: str
    fed: Fed
    vector: list[float]
    phrases: list[ReadPhrase]
    scale: float


def steps_call(player: Player, asked: Json) -> Steps:
    call = codec.read(PairsCall, asked, Message("what-call"))
    specimen, phrases = Specimen.chosen(player, call.picture), checked_phrases(call.phrases)
    model, name = model_for(player, phrases, specimen)
    seen, read = model.embed_images([specimen.image])[0].astype(float), model.embed_texts(phrases).astype(float)
    fed, patch = model.encoder.fed(specimen.image)
    zoom = max(1, _FED_SHOWN // max(fed.size))
    enlarged = fed.resize((fed.width * zoom, fed.height * zoom), Image.Resampling.NEAREST)
    return {
        "model": name,
        "notices": notices_about(model, phrases),
        "picture": specimen.url,
        "fed": {"url": data_url(enlarged, _FED_SHOWN), "width": fed.width, "height": fed.height, "patch": patch},
        "vector": seen.round(5).tolist(),
        "phrases": [
            {
                "text": phrase,
                "tokens": list(model.encoder.tokens(phrase).pieces),
                "vector": vector.round(5).tolist(),
                "cosine": float(vector @ seen),
            }
            for phrase, vector in zip(phrases, read, strict=True)
        ],
        "scale": model.encoder.scale,
    }


def show(bench: Bench) -> None:
    show_tool("How it works", bench)
