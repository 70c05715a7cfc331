"""How it works: one picture and a few phrases, step by step."""

from html import escape

import numpy as np
import streamlit as st
from PIL import Image, ImageDraw

from models.maths import softmax
from ui import charts
from ui.lab.inputs import Bench, Specimen, choose_picture, type_phrases
from ui.widgets import gallery, inline, sentence

STEPS = ("Overview", "1. What it is fed", "2. Two vectors", "3. Cosine", "4. Softmax")


def _flow(specimen: Specimen, phrase: str, seen: np.ndarray, read: np.ndarray) -> None:
    """The whole model in one picture, with the real vectors."""

    def stripes(vector: np.ndarray) -> str:
        shade = np.clip(vector / (2.5 * vector.std()), -1, 1)
        colours = np.stack(
            [np.interp(shade, (-1, 0, 1), each) for each in ((33, 247, 178), (102, 247, 24), (172, 247, 43))]
        )
        strip = Image.fromarray(colours.T[None].astype(np.uint8)).resize((len(vector), 40), Image.Resampling.NEAREST)
        return f'<img class="vector" src="{inline(strip, len(vector))}" alt="{len(vector)} numbers as stripes">'

    st.html(
        f'<div class="flow"><img src="{escape(specimen.url)}" alt="The picture"><span>picture network</span>'
        f"{stripes(seen)}<p>cosine<b>{seen @ read:.2f}</b></p>"
        f'<q dir="auto">{escape(phrase[:60])}</q><span>text network</span>{stripes(read)}</div>'
    )


def _what_it_is_fed(bench: Bench, specimen: Specimen, phrases: list[str]) -> None:
    fed, patch = bench.model.encoder.fed(specimen.image)
    zoom = max(1, 460 // max(fed.size))
    shown = fed.resize((fed.width * zoom, fed.height * zoom), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(shown)
    for edge in range(0, max(shown.size), patch * zoom):
        pen.line((edge, 0, edge, shown.height), fill="#999")
        pen.line((0, edge, shown.width, edge), fill="#999")
    sentence("The model gets no picture and no words: only small squares of pixels, and pieces of words called tokens.")
    left, right = st.columns(2)
    with left:
        patches = (fed.width // patch) * (fed.height // patch)
        gallery(
            [
                (
                    inline(shown, 600),
                    "The picture cut into patches",
                    f"{fed.width} by {fed.height} pixels, in {patches} patches",
                )
            ],
            290,
        )
    for phrase in phrases:
        tokens = "".join(f"<span>{escape(piece)}</span>" for piece in bench.model.encoder.tokens(phrase).pieces)
        right.html(f'<div class="tokens-fed" dir="auto">{tokens}</div>')


def _softmax(bench: Bench, phrases: list[str], cosines: np.ndarray) -> None:
    own = round(1 / bench.model.encoder.scale, 3)
    sentence("The softmax turns the cosines into odds that add up to 100%, even when every phrase is wrong.")
    options = sorted({0.003, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, own})
    temperature = st.select_slider(
        f"Temperature: low is decisive, high is unsure. This model's own is {own}.", options, own
    )
    charts.bars(phrases, softmax(cosines / temperature), "odds", "softmax", odds=True)


def show(bench: Bench) -> None:
    left, right = st.columns([1, 2], gap="large")
    with left:
        specimen, phrases = choose_picture(bench), type_phrases(bench)
    with right:
        step = st.segmented_control("Step", STEPS, default=STEPS[0], required=True, key="step")
        if not specimen or not phrases:
            sentence("Give the model a picture and at least one phrase.")
            return
        seen, read = bench.model.embed_images([specimen.image])[0], bench.model.embed_texts(phrases)
        cosines = read @ seen
        best = phrases[int(cosines.argmax())]
        if step == STEPS[0]:
            sentence(f"Of these phrases, the model finds \u201c{best}\u201d closest to the picture.")
            _flow(specimen, best, seen, read[cosines.argmax()])
            charts.bars(phrases, softmax(bench.model.encoder.scale * cosines), "odds", "odds", odds=True)
            st.markdown(
                "It turns the picture into a list of numbers, does the same to each phrase, and checks which lists "
                "point the same way. Follow the four steps, then change the phrases and try to trip it up."
            )
        elif step == STEPS[1]:
            _what_it_is_fed(bench, specimen, phrases)
        elif step == STEPS[2]:
            sentence(
                f"One network turns the picture into {len(seen)} numbers, and another does the same to each phrase."
            )
            charts.stripes(np.vstack([seen, read]), ["the picture", *phrases], "vectors")
            st.markdown(
                "Each stripe is one number: red above zero, blue below. No single stripe means anything; only the "
                "whole pattern does."
            )
        elif step == STEPS[3]:
            sentence(
                "Multiply two vectors stripe by stripe and add up: that is the cosine, 1 for the same direction "
                "and 0 for unrelated."
            )
            charts.stripes(read * seen, phrases, "products")
            st.markdown("Red is where the picture and the phrase agree. The redder a row, the higher its sum:")
            charts.bars(phrases, cosines, "cosine similarity", "cosines")
        else:
            _softmax(bench, phrases, cosines)
