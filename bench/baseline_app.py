"""The obvious build of a sketch guesser, for timing only: the stock model in fp32, and Streamlit's reruns.

It runs the very model that the app reads drawings with, which `PARLOUR_MODEL` names.
"""

import os
from collections.abc import Callable
from pathlib import Path

import open_clip
import streamlit as st
import torch
from PIL import Image, ImageOps

from cards.ink import picture
from models import checkpoints, hub_clip, ink_tower, loading
from models.ink_net import ink_of

_WORDS = [f"word {number}" for number in range(42)]

Guesser = Callable[[Image.Image], torch.Tensor]


def _pocket() -> Guesser:
    tower, words = ink_tower.load_tower(), torch.from_numpy(loading.load(loading.POCKET).embed_texts(_WORDS))

    def guess(drawing: Image.Image) -> torch.Tensor:
        both = [torch.from_numpy(ink_of(each, ink_tower.SIDE)) for each in (drawing, ImageOps.mirror(drawing))]
        return words @ tower(torch.stack(both)).sum(dim=0)

    return guess


@torch.no_grad()
def _open_clip(name: str) -> Guesser:
    model, tokenizer = hub_clip.stock_model(checkpoints.locate(name))
    preprocess = open_clip.image_transform(model.visual.preprocess_cfg["size"], is_train=False)
    words = model.eval().encode_text(tokenizer(_WORDS))
    return lambda drawing: words @ model.encode_image(preprocess(drawing)[None])[0]


@st.cache_resource
def stock() -> Guesser:
    name = os.environ.get("PARLOUR_MODEL") or loading.POCKET
    return _pocket() if name == loading.POCKET else _open_clip(name)


guesser = stock()
pad = st.components.v2.component(
    "pad", js=(Path(__file__).parent / "baseline_pad.js").read_text(), isolate_styles=False
)
strokes = pad(key="pad", default={"strokes": []}, on_strokes_change=lambda: None).strokes
with torch.no_grad():
    guess = int(guesser(picture(strokes)).argmax())
st.html(f'<p class="guess-{len(strokes)}">word {guess}</p>')
