"""The Lab. All its tools are one screen, which reads the tool from the address."""

from functools import partial

import streamlit as st

from ui.lab import atlas, compare, fooling, looking, match, steps, training, why
from ui.lab.inputs import show_tool
from ui.screen import screen
from ui.visit import current_player

TOOLS = {
    "How it works": steps.show,
    "How it learnt": partial(show_tool, "How it learnt"),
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
    else:
        screen("lab/page", key="lab")
