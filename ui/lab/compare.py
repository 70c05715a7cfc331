"""Compare: two models on one input."""

import streamlit as st

from models.maths import softmax
from models.model import Model
from ui import charts
from ui.lab.inputs import Bench, Specimen, choose_picture, type_phrases
from ui.serving import runtime
from ui.visit import when_ready
from ui.widgets import explained_errors, link, sentence, warn_unreadable


def _verdict(model: Model, specimen: Specimen, phrases: list[str], name: str) -> None:
    cosines = model.embed_texts(phrases) @ model.embed_images([specimen.image])[0]
    sentence(f"{model.title} picks \u201c{phrases[int(cosines.argmax())]}\u201d.")
    warn_unreadable(model, phrases)
    charts.bars(phrases, softmax(model.encoder.scale * cosines), "odds", name, odds=True)


def show(bench: Bench) -> None:
    parlour = runtime.parlour()
    second, helper = parlour.second, bench.model.helper
    if second is None and helper is None:
        sentence(f"Only {bench.model.title} is loaded, and a comparison needs a second model.")
        if bench.player.is_owner:
            link("Load a second model", "/shelf?part=Model")
        else:
            st.markdown("Your teacher can load one.")
        return
    left, right = st.columns([1, 2], gap="large")
    with left:
        specimen, phrases = choose_picture(bench), type_phrases(bench)
    with right:
        if not specimen or not phrases:
            sentence("Give the models a picture and at least one phrase.")
            return
        with explained_errors():
            _verdict(bench.model, specimen, phrases, "first-model")
        with explained_errors():
            other = when_ready(second.awake_model).patiently() if second else bench.model.for_clues
            _verdict(other, specimen, phrases, "second-model")
        st.markdown(
            "Each model has its own space and its own temperature, so compare their odds and their order, never "
            "their raw cosines."
        )
