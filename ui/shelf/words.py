"""Own topic cards, with a preview of what the bots can draw."""

import numpy as np
import streamlit as st

from bots.sketching import strokes_of
from bots.vocabulary import nearest_things
from cards.doodles import doodle
from cards.grids import MAX_BYTES
from cards.ink import picture
from cards.own_topics import read_topics
from cards.topics import TopicCard
from engine.messages import Message
from table.player import Player
from ui.screen import keep_typed_text
from ui.serving import runtime
from ui.visit import patient_model
from ui.widgets import confirmed, explained_errors, gallery, inline, link, offer_table, sentence

EXAMPLE = "cat, dog, horse, cow, pig, sheep, duck\napple, pear, lemon, cherry, melon, peach, plum"
CARDS_SHOWN = 12


def _preview(cards: list[TopicCard]) -> None:
    prompts = [prompt for card in cards for prompt in card.prompts]
    nearest = dict(zip(prompts, nearest_things(patient_model(), prompts), strict=True))
    drawable = sum(bool(nearest[prompt].recipes) for prompt in prompts)
    sentence(f"The bots can draw {drawable} of these {len(prompts)} prompts. Only you are ever dealt the others.")
    rng = np.random.default_rng(0)

    def cell(prompt: str) -> tuple[str, str, str]:
        name, recipes = nearest[prompt].name, nearest[prompt].recipes
        strokes = strokes_of(doodle(recipes[0], rng)) if recipes else []
        known_as = "" if name.casefold() == prompt.casefold() else f" (as {name})"
        caption = f"{prompt}{known_as}" if recipes else f"\u2717 {prompt}"
        return inline(picture(strokes, 120)), f"A doodle of {name}" if recipes else "Bots cannot draw this", caption

    for card in cards[:CARDS_SHOWN]:
        st.text(card.title)
        gallery([cell(prompt) for prompt in card.prompts], 96)
    if len(cards) > CARDS_SHOWN:
        st.text(f"The table lists the other {len(cards) - CARDS_SHOWN} cards too.")
    offer_table(
        [
            {"prompt": prompt, "nearest motif": near.name, "drawable": bool(near.recipes)}
            for prompt, near in nearest.items()
        ],
        "preview",
    )


def _kept(player: Player) -> None:
    own, shared = player.profile.topic_sets(), player.shared.topic_sets()
    for set_id, title in player.topic_sets().items():
        with st.container(border=True):
            sentence(f"{title}: {len(player.topics(set_id))} cards")
            with st.container(horizontal=True, vertical_alignment="center"):
                link("Play with it", f"/pictomania?topics={set_id}")
                if set_id in own and runtime.classroom() and player.is_owner:
                    wanted = st.toggle("Share with the class", set_id in shared, key=f"share {set_id}")
                    if wanted != (set_id in shared):
                        player.share_topics(set_id, wanted)
                takes_back = player.is_owner and set_id in player.shared.topic_sets()
                warning = "Games that used these cards keep them." + " The class loses the set too." * takes_back
                if (set_id in own or takes_back) and confirmed("Delete", warning, set_id):
                    player.delete_topics(set_id)
                    st.rerun()


def show(player: Player) -> None:
    keep_typed_text("set_name", "set_words")
    left, right = st.columns([2, 3], gap="large")
    with left:
        sentence("Play Pictomania with your own words, seven to a card.")
        title = st.text_input("The set's name", max_chars=80, key="set_name")
        typed = st.text_area(
            "Type or paste: seven prompts a line, or one a line", placeholder=EXAMPLE, height=150, key="set_words"
        )
        file = st.file_uploader("Or a text, CSV or xlsx file", max_upload_size=MAX_BYTES // 2**20)
        st.text("With fewer than six cards, cards from the box fill the table.")
    with right, explained_errors():
        if file or typed.strip():
            data, name = (file.getvalue(), file.name) if file else (typed.encode(), Message("shelf-typed-list"))
            cards = read_topics(data, name)
            if st.button("Keep these cards", type="primary"):
                player.profile.keep_topics(title, cards)
                sentence("Kept. The set is on your shelf.", "good")
            _preview(cards)
        else:
            st.button("Keep these cards", disabled=True, key="nothing to keep")
            st.text("A preview of your cards will show here.")
    with left:
        _kept(player)
