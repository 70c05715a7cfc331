"""Which model the bots see with, and a second one to compare or change to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

from engine import codec
from engine.contract import require
from engine.messages import Message, message_of
from models.checkpoints import PRESETS
from models.errors import ModelUnavailable
from models.loading import POCKET
from models.notices import jobs_of
from table.brains import Brains
from table.parlour import Parlour
from table.player import Player
from table.tasks import NotReady
from ui.serving import runtime
from ui.serving.calls import Json, Wait
from ui.serving.memory_use import give_back_soon
from ui.shelf import show_part

TITLES = {POCKET: "Pocket CLIP"} | {name: preset.title for name, preset in PRESETS.items()}


@dataclass(frozen=True)
class ModelCall:
    do: Literal["list", "load", "unload", "swap", "read drawings", "leave drawings"] = "list"
    name: str = ""


class LoadedModel(TypedDict, total=False):
    """It has a `title` once it is loaded, and until then a `wait` or an `error`."""

    title: str
    jobs: str
    note: str
    readsDrawings: bool
    """Only for a model with a helper."""
    wait: Wait
    error: str


class Models(TypedDict):
    first: LoadedModel
    second: LoadedModel | None
    mayChange: bool
    presets: list[tuple[str, str]]


def _loaded(brains: Callable[[], Brains]) -> LoadedModel:
    try:
        model = brains().awake_model()
    except NotReady as waiting:
        return {"wait": {"task": waiting.task, "share": waiting.share}}
    except ModelUnavailable as error:
        return {"error": message_of(error)}
    loaded: LoadedModel = {"title": model.title, "jobs": jobs_of(model), "note": model.note}
    if model.helper:
        loaded["readsDrawings"] = model.reads_drawings
    return loaded


def _second(parlour: Parlour) -> LoadedModel | None:
    second = parlour.second
    return _loaded(lambda: second) if second else None


def model_call(player: Player, asked: Json) -> Models:
    call, parlour = codec.read(ModelCall, asked, Message("what-call")), runtime.parlour()
    require(player.is_owner or call.do == "list", Message("teacher-only-model"))
    if call.do == "load":
        require(call.name.strip(), Message("shelf-name-a-model"))
        parlour.load_second(player, call.name.strip())
    elif call.do == "unload":
        parlour.unload_second(player)
        give_back_soon()
    elif call.do == "swap":
        if (second := _second(parlour)) and second.get("title") == call.name:  # An old tab must not swap back.
            parlour.swap_models(player)
    elif call.do != "list":
        parlour.brains.model().reads_drawings = call.do == "read drawings"
    return {
        "first": _loaded(lambda: parlour.brains),
        "second": _second(parlour) if player.is_owner else None,
        "mayChange": player.is_owner,
        "presets": list(TITLES.items()),
    }


def show(player: Player) -> None:
    show_part("Model")
