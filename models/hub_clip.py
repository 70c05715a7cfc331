"""Any open_clip model as an `Encoder`, with short cuts that are checked against the stock model."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import open_clip
import torch
from PIL import Image

from cards.pictures import flattened
from models.checkpoints import PREPROCESSING, Checkpoint
from models.encoder import Tokens
from models.hardware import best_device, exclusive, quick_precision
from models.maths import unit
from models.quick_clip import quickened

MIN_COSINE = 0.999
PROBE_TEXTS = ("a cat", "the long way home through a storm")


def stock_model(checkpoint: Checkpoint) -> tuple[Any, Any]:
    """open_clip only warns when it leaves weights random, unless they are required."""
    folder, preset = checkpoint.weights.parent, checkpoint.preset
    if preset is None:
        name = f"local-dir:{folder}"
        return open_clip.create_model(name, require_pretrained=True), open_clip.get_tokenizer(name)
    published = open_clip.get_pretrained_cfg(preset.architecture, preset.tag)
    model = open_clip.create_model(
        preset.architecture,
        pretrained=str(checkpoint.weights),
        require_pretrained=True,
        force_preprocess_cfg={key: published[key] for key in ("mean", "std")},
    )
    if not preset.own_tokenizer:
        return model, open_clip.get_tokenizer(preset.architecture)
    text = open_clip.get_model_config(preset.architecture)["text_cfg"]
    return model, open_clip.tokenizer.HFTokenizer(str(folder), text["context_length"], **text["tokenizer_kwargs"])


def _probe_images() -> list[Image.Image]:
    ramp, rings = Image.linear_gradient("L"), Image.radial_gradient("L")
    return [Image.merge("RGB", (ramp, rings, ramp.rotate(90))), rings.point(lambda grey: 255 * (grey % 60 > 5))]


def _padded(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """As `ImageOps.pad` on white, with torch's version of the same filter, which is several times as quick."""
    scale = min(size[0] / image.width, size[1] / image.height)
    wide, high = (max(1, round(side * scale)) for side in image.size)
    pixels = torch.from_numpy(np.array(image)).permute(2, 0, 1)[None]
    small = torch.nn.functional.interpolate(pixels, (high, wide), mode="bicubic", antialias=True)
    page = Image.new("RGB", size, "white")
    corner = round((size[0] - wide) / 2), round((size[1] - high) / 2)
    page.paste(Image.fromarray(small[0].permute(1, 2, 0).numpy()), corner)
    return page


class HubClip:
    sketch_captions: tuple[str, ...] = ("a doodle of {}", "a simple black and white line drawing of {}")

    @exclusive()
    def __init__(
        self, model: Any, tokenizer: Any, title: str, fingerprint: str, precision: torch.dtype | None = None
    ) -> None:
        self.title, self.fingerprint = title, f"{fingerprint}/{PREPROCESSING}"
        self.device = best_device()
        self.model, self.tokenizer = model.eval().requires_grad_(False).to(self.device), tokenizer
        self.scale = float(model.logit_scale.exp())
        self.multilingual = len(getattr(tokenizer, "tokenizer", ())) > 100_000
        config = model.visual.preprocess_cfg
        self.size = tuple(np.broadcast_to(config["size"], 2)[::-1].tolist())
        first = next((layer for layer in model.visual.modules() if isinstance(layer, torch.nn.Conv2d)), None)
        self._patch = max(first.stride[0] if first else 0, 8)
        self.mean, self.std = torch.tensor(config["mean"]), torch.tensor(config["std"])
        self.precision, self.trims, self.packed = torch.float32, False, False
        self._take_short_cuts(precision or quick_precision(self.device))

    @classmethod
    def load(cls, checkpoint: Checkpoint) -> "HubClip":
        return cls(*stock_model(checkpoint), checkpoint.title, checkpoint.stamp)

    def _probe(self) -> np.ndarray:
        return np.concatenate([self.embed_texts(PROBE_TEXTS), self.embed_images(_probe_images())])

    def _take_short_cuts(self, precision: torch.dtype) -> None:
        """Trim a causal text tower's padding, then take the quickest copy of the model that still agrees with it."""
        stock, exact = self.model, self._probe()
        causal = getattr(stock, "attn_mask", None) is not None
        self.trims = causal and getattr(stock, "text_pool_type", None) == "argmax"
        self.trims = self.trims and _agree(exact[: len(PROBE_TEXTS)], self.embed_texts(PROBE_TEXTS))
        in_half = [(precision, True), (precision, False)] if precision != torch.float32 else []
        for self.precision, self.packed in [*in_half, (torch.float32, True)]:
            with suppress(RuntimeError, AttributeError):  # This build of torch lacks a kernel.
                self.model = quickened(stock, self.precision, self.packed)
                if _agree(exact, self._probe()):
                    return
        self.model, self.precision, self.packed = stock, torch.float32, False

    @exclusive()
    def _run(self, tower: Any, inputs: torch.Tensor) -> np.ndarray:
        half = self.precision != torch.float32
        with torch.inference_mode(), torch.autocast(self.device, self.precision if half else None, enabled=half):
            return unit(tower(inputs.to(self.device)).float().cpu().numpy())

    def _trimmed_text(self, ids: torch.Tensor) -> torch.Tensor:
        """A causal tower never looks past a text's end, so the padding need not be computed."""
        model, ends = self.model, ids.argmax(dim=1)
        length = int(ends.max()) + 1
        x = model.token_embedding(ids[:, :length]) + model.positional_embedding[:length]
        x = model.transformer(x, attn_mask=model.attn_mask[:length, :length])
        x = model.ln_final(x[torch.arange(len(ids)), ends])
        projection = model.text_projection
        return x if projection is None else projection(x) if callable(projection) else x @ projection

    def embed_texts(self, texts: Sequence[str]) -> np.ndarray:
        return self._run(self._trimmed_text if self.trims else self.model.encode_text, self.tokenizer(list(texts)))

    def embed_images(self, images: Sequence[Image.Image]) -> np.ndarray:
        pixels = torch.from_numpy(np.stack([np.asarray(self.fed(image)[0]) for image in images])) / 255
        return self._run(self.model.encode_image, ((pixels - self.mean) / self.std).permute(0, 3, 1, 2))

    def fed(self, image: Image.Image) -> tuple[Image.Image, int]:
        """Pad to the model's shape. Its own centre crop would cut a third off a card."""
        return _padded(flattened(image), self.size), self._patch

    def tokens(self, text: str) -> Tokens:
        ids, room = self.tokenizer.encode(text), self.tokenizer.context_length - 2
        pieces = tuple(re.sub("</w>", "", self.tokenizer.decode([each])).strip() for each in ids[:room])
        unknown = getattr(getattr(self.tokenizer, "tokenizer", None), "unk_token_id", None)
        return Tokens(pieces, len(ids) > room, ids[:room].count(unknown))


def _agree(exact: np.ndarray, quick: np.ndarray) -> bool:
    return bool((exact * quick).sum(axis=1).min() >= MIN_COSINE)
