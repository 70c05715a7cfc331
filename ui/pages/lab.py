"""The Lab."""

import streamlit as st

from ui.lab import atlas, compare, fooling, looking, match, steps, training, why
from ui.lab.inputs import Bench
from ui.screen import screen
from ui.serving import runtime
from ui.visit import choose_deck, current_player, patient_model
from ui.widgets import choose_part

TOOLS = {
    "How it works": steps.show,
    "Match": match.show,
    "Where it looks": looking.show,
    "Map": atlas.show,
    "Fool it": fooling.show,
    "Train your own": training.show,
    "Compare": compare.show,
}


def show() -> None:
    player = current_player()
    if "match" in st.query_params:
        screen("styles")
        why.show(player, st.query_params["match"], st.query_params.get("move", ""))
        return
    tool = choose_part("Lab tool", list(TOOLS), "tool")
    bench = Bench(player, patient_model(), choose_deck(player))
    TOOLS[tool](bench)
    two = tool == "Compare" and (bench.model.helper or runtime.parlour().second)
    worker = "the models named above" if two else bench.model.title
    st.text(f"Everything here is worked out live by {worker}. Point at a chart to save it as a picture.")
