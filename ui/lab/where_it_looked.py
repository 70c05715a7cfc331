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
from ui.visit import worded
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
        with st.spinner(worded(Message("lab-covering"))):
            covered = removal.occlusion(model, specimen.image, phrase)
        sentence(Message("why-lit-parts") if covered.drops.max() > 0 else Message("why-no-part"))
        caption = Message("why-cosine-falls", cosine=covered.cosine, drop=float(max(0, covered.drops.max())))
        gallery([(inline(_spotlit(specimen.image, covered.drops)), Message("why-lit-picture"), caption)], 290)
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
            sentence(Message("why-word-matters", word=words[int(drops.argmax())]))
            charts.bars(words, drops, Message("why-word-drop"), "words")
        if len(specimen.strokes) > 1:
            drops = removal.without_strokes(model, specimen.strokes, phrase).drops
            sentence(Message("why-strokes-matter"))
            gallery(
                [
                    (
                        inline(_weighted_strokes(specimen, drops)),
                        Message("why-strokes-picture"),
                        "",
                    )
                ],
                290,
            )
            offer_table([{"stroke": number, "drop": float(drop)} for number, drop in enumerate(drops, 1)], "strokes")
