"""Map: cards and phrases on one sheet, with their true neighbours."""

import numpy as np
import streamlit as st

from bots.clue_reading import yardstick
from bots.lab.projection import NEIGHBOURS, flatten, gap_between
from table.screen_records import card_url
from ui import charts
from ui.charts import field
from ui.lab.inputs import Bench, type_phrases
from ui.visit import knowledge_of
from ui.widgets import gallery, sentence

PHRASES = "music\nthe deep sea\nloneliness\nouter space"
MOST_CARDS = 200
ANCHORS = 84


def _chart(
    cards: list[charts.Spec], phrases: list[charts.Spec], links: list[charts.Spec], others: list[charts.Spec]
) -> charts.Spec:
    place = {axis: field(axis, axis=None, scale={"zero": False, "nice": False, "padding": 40}) for axis in "xy"}
    label = {"type": "text", "fontSize": 22, "fontWeight": "bold", "dy": -22, "limit": 260}
    named = {"data": {"values": phrases}, "encoding": place | {"text": field("name", "nominal")}}
    layers = [
        {
            "data": {"values": others},
            "mark": {"type": "point", "color": charts.COOL, "filled": True, "aria": False},
            "encoding": place,
        },
        {
            "data": {"values": cards},
            "mark": {"type": "image", "width": 38, "height": 56, "aria": False},
            "encoding": place | {"url": field("url", "nominal")},
        },
        {
            "data": {"values": links},
            "mark": {"type": "rule", "color": charts.WARM, "strokeWidth": 3},
            "encoding": place | {"x2": {"field": "x2"}, "y2": {"field": "y2"}},
        },
        {
            "data": {"values": phrases},
            "mark": {
                "type": "point",
                "shape": "diamond",
                "size": 300,
                "filled": True,
                "color": charts.WARM,
                "stroke": "#000",
                "opacity": 1,
            },
            "encoding": place,
        },
        named | {"mark": label | {"stroke": "#fff6e3", "strokeWidth": 7, "strokeJoin": "round", "aria": False}},
        named | {"mark": label | {"color": "#2b2135"}},
    ]
    return {"layer": layers}


def show(bench: Bench) -> None:
    left, right = st.columns([1, 3], gap="large")
    with left:
        phrases = type_phrases(bench, PHRASES, "map phrases", "Phrases, one a line. Add yours at the end.")
        show_gap = st.toggle("Show the gap")
    cards = bench.deck.cards[:MOST_CARDS]
    if not phrases or len(cards) <= NEIGHBOURS:
        sentence(f"The map needs a phrase, and a deck of more than {NEIGHBOURS} cards.")
        return
    pictures, texts = knowledge_of(bench.deck).pictures[:MOST_CARDS], bench.model.embed_texts(phrases)
    anchors = bench.model.embed_texts(yardstick()[:: len(yardstick()) // ANCHORS])
    flat = flatten(pictures, anchors, np.vstack([texts, anchors]), show_gap)
    cosines = pictures @ texts[-1]
    nearest = np.argsort(-cosines)[:3]
    spots = [{"x": x, "y": y} for x, y in np.vstack([flat.pictures, flat.texts]).tolist()]
    on_cards = [
        spot | {"name": card.name, "url": card_url(bench.deck, card)} for spot, card in zip(spots, cards, strict=False)
    ]
    on_phrases = [spot | {"name": phrase} for spot, phrase in zip(spots[len(cards) :], phrases, strict=False)]
    links = [on_phrases[-1] | {"x2": spots[place]["x"], "y2": spots[place]["y"]} for place in nearest]
    with left:
        sentence(f"Truly nearest to \u201c{phrases[-1]}\u201d:")
        gallery([(on_cards[place]["url"], cards[place].alt, f"{cosines[place]:.2f}") for place in nearest], 84)
    with right:
        if show_gap:
            distance, apart = gap_between(pictures, anchors)
            sentence(
                f"{apart:.0%} of the pictures and of some ordinary clues (blue dots) keep to their own sides. "
                f"The two centres lie {distance:.2f} apart, where every vector is 1 long."
            )
        else:
            sentence(
                "Similar things lie near each other, and the lines lead from your last phrase to its true nearest "
                "cards."
            )
        st.markdown(
            f"**The map distorts.** It flattens {pictures.shape[1]} dimensions to 2, keeping {flat.spread_kept:.0%} "
            "of the spread and "
            f"{flat.neighbours_kept:.0%} of each card's {NEIGHBOURS} true nearest neighbours. "
            + (
                "Its left-to-right axis is chosen to show the gap at its widest."
                if show_gap
                else "It also slides the words on top of the pictures, which hides the gap between them."
            )
            + (f" Only the first {MOST_CARDS} cards are shown." if len(bench.deck.cards) > MOST_CARDS else "")
        )
        rows = [{key: spot[key] for key in ("name", "x", "y")} for spot in on_cards + on_phrases]
        charts.show(_chart(on_cards, on_phrases, links, spots[len(rows) :] if show_gap else []), "map", rows, 450)
