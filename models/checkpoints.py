"""Find the files of an open_clip model by its name, without importing torch."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.messages import Message
from models import hub
from models.errors import ModelUnavailable, NotOnHub

CONFIG = "open_clip_config.json"
WEIGHTS = ("open_clip_model.safetensors", "open_clip_pytorch_model.bin")
PREPROCESSING = "padded-1"
"""Names the way that `HubClip` prepares pictures. A new name empties the cache."""
TOKENIZER_EXTRAS = ("tokenizer_config.json", "special_tokens_map.json")


@dataclass(frozen=True)
class Preset:
    title: str
    architecture: str
    tag: str
    repo: str
    own_tokenizer: bool = False


PRESETS = {
    "clip": Preset("OpenCLIP ViT-B-32", "ViT-B-32", "laion2b_s34b_b79k", "laion/CLIP-ViT-B-32-laion2B-s34B-b79K"),
    "openai": Preset("OpenAI CLIP ViT-B-32", "ViT-B-32-quickgelu", "openai", "timm/vit_base_patch32_clip_224.openai"),
    "siglip2": Preset("SigLIP 2 ViT-B-16", "ViT-B-16-SigLIP2", "webli", "timm/ViT-B-16-SigLIP2", own_tokenizer=True),
}


@dataclass(frozen=True)
class Checkpoint:
    title: str
    weights: Path
    preset: Preset | None = None
    """None where the weights' folder holds an open_clip_config.json."""

    @property
    def stamp(self) -> str:
        """Changes whenever the files do."""
        file = self.weights.resolve()
        stamps = [(each.stat().st_size, each.stat().st_mtime_ns) for each in (file, *file.parent.glob("*config.json"))]
        return f"{self.title}/{file.name}/{stamps}"


def preset_named(name: str) -> Preset | None:
    """A preset answers to its short name, to its architecture, and to `architecture/tag`."""
    for short, preset in PRESETS.items():
        names = (short, preset.architecture, *(f"{preset.architecture}{mark}{preset.tag}" for mark in "/:"))
        if name.lower() in map(str.lower, names):
            return preset
    return None


def _fetch_tokenizer(repo: str, progress: hub.Progress) -> None:
    """The main file comes last, so an outage leaves it missing. An earlier release could miss the others for good."""
    has_main = hub.cached(repo, "tokenizer.json")
    if not (has_main and hub.cached(repo, TOKENIZER_EXTRAS[0])):
        for name in TOKENIZER_EXTRAS:
            with suppress(ModelUnavailable if has_main else NotOnHub):  # Not every tokenizer has them.
                hub.fetch(repo, [name], progress)
        hub.fetch(repo, ["tokenizer.json"], progress)


def repo_of(name: str) -> str | None:
    """Return the repository on the hub that a model comes from, if it does."""
    if preset := preset_named(name):
        return preset.repo
    scheme, _, place = name.partition(":")
    return place if scheme == "hf-hub" and hub.is_repo_name(place) else None


def _needs_tokenizer(config: Path) -> bool:
    try:
        return "hf_tokenizer_name" in json.loads(config.read_text("utf-8"))["model_cfg"].get("text_cfg", {})
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise ModelUnavailable(Message("model-bad-config", config=str(config), cause=repr(error))) from error


def locate(name: str, progress: hub.Progress = hub.quiet) -> Checkpoint:
    """Return a model's files, downloading what is missing."""
    scheme, _, place = name.partition(":")
    if preset := preset_named(name):
        weights = hub.fetch(preset.repo, WEIGHTS, progress)
        if preset.own_tokenizer:
            _fetch_tokenizer(preset.repo, progress)
        return Checkpoint(preset.title, weights, preset)
    if scheme == "hf-hub":
        if not hub.is_repo_name(place):
            raise ModelUnavailable(Message("model-bad-hub-name", name=repr(place)))
        weights = hub.fetch(place, WEIGHTS, progress)
        if _needs_tokenizer(hub.fetch(place, [CONFIG], progress)):
            _fetch_tokenizer(place, progress)
        return Checkpoint(place.rpartition("/")[2], weights)
    if scheme == "local-dir":
        folder = Path(os.path.expanduser(place)).absolute()
        found = [file for pattern in (*WEIGHTS, "*.safetensors", "*.bin", "*.pth") for file in folder.glob(pattern)]
        if not found or not (folder / CONFIG).is_file():
            raise ModelUnavailable(
                Message("model-folder-incomplete", folder=str(folder), config=CONFIG, weights=WEIGHTS[0])
            )
        return Checkpoint(folder.name, found[0])
    raise ModelUnavailable(Message("model-unknown", name=repr(name), presets=", ".join(PRESETS)))
