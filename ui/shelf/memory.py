"""The clues and drawings that the bots remember from this player."""

import streamlit as st

from cards.ink import picture
from engine.messages import Message
from table.player import Player
from table.screen_records import card_url
from ui.widgets import confirmed, gallery, inline, offer_table, sentence

A_PAGE = 20


def _clues(player: Player) -> None:
    entries = player.profile.memory()[::-1]
    cards = {card.key: (deck, card) for deck in player.shelf.decks() for card in deck.cards}
    sentence(
        f"The bots remember {len(entries)} of your clues, each with its card. That is how they learn your style and "
        "your decks."
    )
    st.text("To play without any memory, choose Eyes only when you set up a game.")
    if not entries:
        return
    if confirmed("Erase all", "The bots will forget every clue that you have given.", "memory"):
        player.profile.forget()
        st.rerun()
    offer_table(
        [
            {"clue": entry.clue, "card": cards[entry.card][1].name if entry.card in cards else entry.card}
            for entry in entries
        ],
        "memory",
    )
    page = st.number_input("Page", 1, -(-len(entries) // A_PAGE), width=160) if len(entries) > A_PAGE else 1
    with st.container(horizontal=True):
        for entry in entries[(page - 1) * A_PAGE : page * A_PAGE]:
            with st.container(width=170, border=True):
                if entry.card in cards:
                    gallery([(card_url(*cards[entry.card]), cards[entry.card][1].alt, entry.clue)], 136)
                else:
                    st.text(f"{entry.clue} (its deck is deleted)")
                st.button("Erase", key=f"forget {entry.id}", on_click=player.profile.forget, args=(entry.id,))


def _drawings(player: Player) -> None:
    memory = player.profile.drawing_memory
    drawings = list(memory.drawings().items())
    sentence(Message("memory-drawings", drawings=len(drawings)))
    if not drawings:
        return
    if confirmed(Message("memory-erase-drawings"), Message("memory-erase-drawings-warning"), "drawings"):
        memory.forget()
        st.rerun()
    pages = -(-len(drawings) // A_PAGE)
    page = st.number_input(Message("memory-page"), 1, pages, width=160) if pages > 1 else 1
    with st.container(horizontal=True):
        for prompt, strokes in drawings[(page - 1) * A_PAGE : page * A_PAGE]:
            with st.container(width=170, border=True):
                gallery([(inline(picture(strokes)), Message("drawing-yours-of", prompt=prompt), prompt)], 136)
                st.button(
                    Message("memory-erase"), key=f"forget drawing {prompt}", on_click=memory.forget, args=(prompt,)
                )


def show(player: Player) -> None:
    _clues(player)
    st.divider()
    _drawings(player)
