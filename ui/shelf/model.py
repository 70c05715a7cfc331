"""Which model the bots see with, and a second one to compare or change to."""

import streamlit as st

from models.checkpoints import PRESETS
from models.loading import POCKET
from models.model import Model
from models.notices import jobs_of
from table.player import Player
from ui.serving import runtime
from ui.visit import when_ready
from ui.widgets import explained_errors, link, sentence

TITLES = {POCKET: "Pocket CLIP"} | {name: preset.title for name, preset in PRESETS.items()}


def _choose_who_reads_drawings(model: Model) -> None:
    def change() -> None:
        model.reads_drawings = st.session_state["reads drawings"]

    st.session_state["reads drawings"] = model.reads_drawings  # Another tab may have changed it.
    st.toggle(
        "Let the model that sees the cards read the drawings too, until the app is closed",
        key="reads drawings",
        on_change=change,
    )
    st.text(
        f"{model.title} learnt from the web's pictures and not from doodles, so it may miss many. "
        "Try a sprint each way. Those with this switch on do not count toward your progress."
    )


def show(player: Player) -> None:
    parlour = runtime.parlour()
    with explained_errors():
        model = when_ready(parlour.brains.model)
        sentence(f"The bots see with {model.title}. {jobs_of(model)}".strip())
        st.text(model.note)
        if model.helper and player.is_owner:
            _choose_who_reads_drawings(model)
    if not player.is_owner:
        st.text("Only your teacher can change the model.")
        return
    st.text("You can load another model, to compare in the Lab or to play with. Its download is up to 1.5 GB.")
    label = "A second model: choose one, or type hf-hub:OWNER/NAME or local-dir:FOLDER"
    name = st.selectbox(
        label, list(TITLES), None, lambda each: TITLES.get(each, each), accept_new_options=True, width=700
    )
    if st.button("Load it", disabled=not name):
        parlour.load_second(player, name)
    if parlour.second:
        sentence(f"{when_ready(parlour.second.awake_model).title} is loaded too.", "good")
        link("Compare the two in the Lab", "/lab?tool=Compare")
        if st.button("Play with it until the app is closed"):
            parlour.swap_models(player)
            st.rerun()
