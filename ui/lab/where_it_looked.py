"""The part of the Why? page that shows what a match rests on: parts of the picture, words and strokes."""

import numpy as np
import streamlit as st
from PIL import Image, ImageDraw

from bots.lab import removal
from engine.messages import Message
from engine.pictomania import BOARD
from models.model import Model
from ui import charts
from ui.lab.inputs import Specimen
from ui.widgets import gallery, inline, offer_table, sentence


def _spotlit(image: Image.Image, drops: np.ndarray) -> Image.Image:
    light = np.clip(drops / max(drops.max(), 1e-9), 0, 1) ** 1.5
    mask = Image.fromarray((35 + 220 * light).astype(np.uint8)).resize(image.size, Image.Resampling.BICUBIC)
    return Image.composite(image.convert("RGB"), Image.new("RGB", image.size, "#140f24"), mask)


def _weighted_strokes(specimen: Specimen, drops: np.ndarray) -> Image.Image:
    page = Image.new("RGB", (BOARD, BOARD), "white")
    pen = ImageDraw.Draw(page)
    for stroke, weight in zip(specimen.strokes, np.clip(drops / max(drops.max(), 1e-9), 0, 1), strict=True):
        width, colour = (
            round(6 + 26 * weight),
            (round(150 + 50 * weight), round(150 - 120 * weight), round(160 - 130 * weight)),
        )
        pen.line([*stroke, stroke[-1]], fill=colour, width=width, joint="curve")
        pen.circle(stroke[0], width / 2, fill=colour)
    return page


def explain(model: Model, specimen: Specimen, phrase: str) -> None:
    left, right = st.columns(2)
    with left:
        with st.spinner(Message("lab-covering")):
            covered = removal.occlusion(model, specimen.image, phrase)
        sentence(
            "Covering the lit parts hurts the match most."
            if covered.drops.max() > 0
            else "No part helps: covering any of them improves the match."
        )
        caption = f"The cosine of {covered.cosine:.2f} falls by up to {max(0, covered.drops.max()):.2f}."
        gallery([(inline(_spotlit(specimen.image, covered.drops)), "The picture, lit where it matters", caption)], 290)
        offer_table(
            [
                {"row": row + 1, "column": column + 1, "drop": float(drop)}
                for (row, column), drop in np.ndenumerate(covered.drops)
            ],
            "occlusion",
        )
    with right:
        words = removal.words_of(phrase)
        if len(words) > 1:
            drops = removal.without_words(model, specimen.image, phrase).drops
            sentence(f"Leaving out \u201c{words[int(drops.argmax())]}\u201d hurts the match most.")
            charts.bars(words, drops, "fall in cosine without the word", "words")
        if len(specimen.strokes) > 1:
            drops = removal.without_strokes(model, specimen.strokes, phrase).drops
            sentence("Leaving out the thick red strokes hurts the match most.")
            gallery(
                [
                    (
                        inline(_weighted_strokes(specimen, drops)),
                        "The drawing, with the strokes that matter in thick red",
                        "",
                    )
                ],
                290,
            )
            offer_table([{"stroke": number, "drop": float(drop)} for number, drop in enumerate(drops, 1)], "strokes")
