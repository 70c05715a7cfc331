"""Match: pictures against phrases, and a search of the deck."""

import numpy as np
import streamlit as st

from table.screen_records import card_url
from ui import charts
from ui.lab.inputs import Bench, Specimen, card_title, own_picture, type_phrase, type_phrases
from ui.visit import knowledge_of
from ui.widgets import gallery, offer_table, sentence

FIRST_CARDS = ("snail-lighthouse", "ghost-birthday", "cello-forest", "penguin-desert")
PHRASES = "a lighthouse\nnobody came to my party\nmaking music\nfar from home"
MOST_CARDS = 7
FOUND = 6


def _heat_map(bench: Bench) -> None:
    cards = bench.deck.cards
    first = [place for key in FIRST_CARDS for place, card in enumerate(cards) if card.key == key] or list(
        range(len(cards))
    )[:4]
    left, right = st.columns([1, 2], gap="large")
    with left:
        phrases = type_phrases(bench, PHRASES, "match phrases")
        chosen = st.multiselect(
            "Cards",
            range(len(cards)),
            first,
            lambda place: card_title(cards[place]),
            key=f"match {bench.deck.id}",
            max_selections=MOST_CARDS,
            wrap=True,
        )
        own = own_picture(
            st.segmented_control("Add a picture of your own", ["Draw", "Upload", "Camera"], key="match source"), "match"
        )
    specimens = [Specimen.of_card(bench.deck, cards[place]) for place in chosen] + ([own] if own else [])
    with right:
        if not specimens or not phrases:
            sentence("Choose at least one picture and one phrase.")
            return
        cosines = bench.model.embed_images([each.image for each in specimens]) @ bench.model.embed_texts(phrases).T
        sentence("Each cell is the cosine of one picture with one phrase: the brighter, the better they match.")
        charts.heat_map(cosines, [(each.name, each.url) for each in specimens], phrases, "match")


def _search(bench: Bench, by_sketch: bool) -> None:
    left, right = st.columns([1, 2], gap="large")
    with left:
        sketch = own_picture("Draw", "search") if by_sketch else None
        phrase = "" if by_sketch else type_phrase(bench, "Search for", "an animal in winter", "search")
    with right:
        if not sketch and not phrase:
            sentence("Draw something to look for." if by_sketch else "Type something to look for.")
            return
        query = bench.model.embed_images([sketch.image]) if sketch else bench.model.embed_texts([phrase])
        cosines, cards = knowledge_of(bench.deck).pictures @ query[0], bench.deck.cards
        order = np.argsort(-cosines)
        sentence("The search reads no labels: these are the cards whose vectors lie nearest to yours.")
        gallery(
            [
                (card_url(bench.deck, cards[place]), cards[place].alt, f"{cosines[place]:.2f}")
                for place in order[:FOUND]
            ],
            130,
        )
        offer_table([{"card": cards[place].name, "cosine": float(cosines[place])} for place in order], "search")


def show(bench: Bench) -> None:
    way = st.segmented_control(
        "Match",
        ["Heat map", "Search by text", "Search by sketch"],
        default="Heat map",
        required=True,
        key="way",
        label_visibility="collapsed",
    )
    if way == "Heat map":
        _heat_map(bench)
    else:
        _search(bench, way == "Search by sketch")
