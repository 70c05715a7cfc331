"""The obvious build of a sketch guesser, for timing only: stock open_clip in fp32, and Streamlit's reruns."""

from pathlib import Path
from typing import Any

import open_clip
import streamlit as st
import torch

from cards.ink import picture


@st.cache_resource
def stock() -> tuple[Any, Any, torch.Tensor]:
    model, _, preprocess = open_clip.create_model_and_transforms("ViT-B-32")
    with torch.no_grad():
        words = model.eval().encode_text(
            open_clip.get_tokenizer("ViT-B-32")([f"word {number}" for number in range(42)])
        )
    return model, preprocess, words


model, preprocess, words = stock()
pad = st.components.v2.component(
    "pad", js=(Path(__file__).parent / "baseline_pad.js").read_text(), isolate_styles=False
)
strokes = pad(key="pad", default={"strokes": []}, on_strokes_change=lambda: None).strokes
with torch.no_grad():
    guess = int((words @ model.encode_image(preprocess(picture(strokes))[None])[0]).argmax())
st.html(f'<p class="guess-{len(strokes)}">word {guess}</p>')
