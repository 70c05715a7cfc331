"""Past games: list, replay, export, import and delete."""

from datetime import datetime
from functools import partial

import streamlit as st

from engine.messages import Message
from table.player import Player
from table.registry import game_types
from table.storage.saves import MAX_EXPORT, Listed
from ui.serving import runtime
from ui.serving.assets import match_url
from ui.widgets import confirmed, explained_errors, link, sentence

A_PAGE = 15


def _game(player: Player, match: Listed) -> None:
    result, when = match.result, datetime.fromtimestamp(match.played)
    how = (
        f"place {result.place} of {result.sides} with {result.score} points{', coached' * result.coached}"
        if result
        else "unfinished"
    )
    with st.container(horizontal=True, vertical_alignment="center", border=True):
        if match.game not in game_types():
            st.text(Message("save-of-unknown-game", game=match.game))
            return
        st.text(f"{game_types()[match.game].rules.title}, {when:%d %b %Y %H:%M}: {how}", width="stretch")
        link("Replay" if result else "Carry on", match_url(match.game, match.id))
        if result and game_types()[match.game].reviews:
            link(Message("review-open"), f"{match_url(match.game, match.id)}&review=game")
        name = f"{match.game}-{when:%Y-%m-%d-%H%M}.json"
        st.download_button(
            "Export",
            partial(player.saves.export, match.id),
            name,
            "application/json",
            key=f"export {match.id}",
            on_click="ignore",
            help=None if result else "The file holds the whole game so far, with everyone's secrets.",
        )
        if confirmed("Delete", "This cannot be undone.", match.id):
            runtime.parlour().delete(player, match.id)
            st.rerun()


def show(player: Player) -> None:
    left, right = st.columns([3, 1], gap="large")
    with right, st.form("import", clear_on_submit=True), explained_errors():
        file = st.file_uploader("An exported game", max_upload_size=MAX_EXPORT // 2**20)
        if st.form_submit_button("Import") and file:
            player.saves.take_in(file.getvalue(), file.name)
            sentence("The game is imported.", "good")
    with left:
        matches = player.saves.listed()
        if not matches:
            sentence("No games yet. Every game is saved here as you play.")
        page = st.number_input("Page", 1, -(-len(matches) // A_PAGE), width=160) if len(matches) > A_PAGE else 1
        for match in matches[(page - 1) * A_PAGE : page * A_PAGE]:
            _game(player, match)
