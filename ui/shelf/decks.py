"""Own picture decks."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import streamlit as st

from cards.deck_import import Upload
from cards.decks import OURS, Deck
from engine.contract import IllegalAction, require
from engine.dixit import VARIANTS, Classic
from engine.messages import Message, message_of
from models.errors import ModelUnavailable
from models.notices import weak_eyes
from table.player import Player
from table.screen_records import card_url
from table.setup import Options
from ui.screen import keep_typed_text
from ui.serving import runtime
from ui.visit import knowledge_of, when_ready
from ui.widgets import confirmed, explained_errors, gallery, link, sentence

SKIPPED_SHOWN = 50


def _largest_tables(deck: Deck) -> tuple[dict[str, int], str]:
    """Return the most players that a deck can serve in each variant, and why the first table it cannot is refused."""
    largest, refusal = {}, ""
    for variant in VARIANTS.values():
        for players in variant.seats:
            try:
                largest[variant(players, len(deck.cards)).title] = players
            except IllegalAction as error:
                refusal = refusal or message_of(error)
    return largest, refusal


def _enough_for(largest: dict[str, int]) -> str:
    return "Enough for " + ", ".join(f"{title} with up to {players}" for title, players in largest.items()) + "."


def _play_url(deck: Deck, most_players: int | None) -> str:
    """A small deck cannot serve the usual table, so its link asks for the largest that it can."""
    return f"/dixit?deck={deck.id}" + (f"&players={min(most_players, Options.players)}" if most_players else "")


def _add(player: Player) -> None:
    with st.form("new deck", clear_on_submit=True):
        title = st.text_input("The deck's name", max_chars=80, key="deck_name")
        uploads = st.file_uploader("Pictures, or a zip of them", accept_multiple_files=True)
        typed = st.text_input("Or a folder or zip on this machine", key="deck_folder") if player.is_owner else ""
        folder = typed.strip().strip("\"'")
        if not st.form_submit_button("Make the deck", type="primary"):
            return
    sources: Sequence[Path | Upload] = [
        *((file.name, file) for file in uploads),
        *([Path(os.path.expanduser(folder))] if folder else []),
    ]
    require(sources, Message("shelf-no-pictures-chosen"))
    task = Message("shelf-reading-pictures")
    bar = st.progress(0.0, task)
    imported = player.shelf.add(sources, title, lambda share: bar.progress(share, task))
    bar.empty()
    sentence(f"{imported.deck.title} has {len(imported.deck.cards)} cards.", "good")
    if imported.skipped:
        more = len(imported.skipped) - SKIPPED_SHOWN
        st.text("\n".join(["Left out:", *imported.skipped[:SKIPPED_SHOWN], *[f"And {more} more."] * (more > 0)]))
    st.session_state["deck to study"] = imported.deck.id


def _deck(player: Player, deck: Deck) -> None:
    sentence(f"{deck.title}: {len(deck.cards)} cards")
    gallery([(card_url(deck, card), card.alt, "") for card in deck.cards[:6]], 80)
    largest, refusal = _largest_tables(deck)
    st.text(_enough_for(largest) if largest else refusal)
    with st.container(horizontal=True, vertical_alignment="center"):
        link("Play with it", _play_url(deck, largest.get(Classic.title)))
        owns = player.shelf.owns(deck.id)
        if owns and runtime.classroom() and player.is_owner:
            shared = player.shelf.is_shared(deck.id)
            if st.toggle("Share with the class", shared, key=f"share {deck.id}") != shared:
                player.share_deck(deck.id, not shared)
        takes_back = player.is_owner and player.shelf.is_shared(deck.id)
        warning = "Games on this deck cannot be opened until you import the same pictures again."
        if (owns or takes_back) and confirmed("Delete", warning + " The class loses it too." * takes_back, deck.id):
            player.delete_deck(deck.id)
            st.rerun()


def show(player: Player) -> None:
    keep_typed_text("deck_name", "deck_folder")
    left, right = st.columns(2, gap="large")
    with left, explained_errors():
        sentence("Play Dixit with your own pictures: a class's drawings, holiday photos, scans.")
        st.text("The bots have no clues for new pictures. They go by what they see, and learn the clues that you give.")
        about_the_model = st.container()
        _add(player)
    with right:
        for deck in sorted(player.shelf.decks(), key=lambda deck: deck.id == OURS):
            with st.container(border=True):
                _deck(player, deck)
    with about_the_model, suppress(ModelUnavailable):  # Last, as a deck can be added without a model.
        if warning := weak_eyes(when_ready(runtime.parlour().brains.model)):
            st.text(warning)
    if new := st.session_state.pop("deck to study", None):
        with left:
            knowledge_of(player.shelf.deck(new))
