"""Who is looking at a Streamlit page, and the model and deck that they work with."""

import re
import time
from collections.abc import Callable
from typing import TypeVar, cast

import streamlit as st

from cards.decks import Deck
from engine.messages import Message, localised
from models.model import Model
from table.knowledge import DeckKnowledge
from table.player import OWNER, Player
from table.tasks import NotReady
from ui.serving import runtime
from ui.serving.language import preferred

Value = TypeVar("Value")


def current_language() -> str:
    return preferred(st.context.cookies, st.context.headers.get("accept-language") or st.context.locale or "")


def worded(value: Value) -> Value:
    """Turn every message in a value into text in the visitor's language."""
    return cast(Value, localised(value, current_language()))


def current_player() -> Player:
    room = runtime.classroom()
    player = room.player_of(st.context.cookies.get(room.cookie, "")) if room else OWNER
    if player is None:
        st.text(worded(Message("join-again")))
        st.stop()
    return runtime.parlour().player(player, current_language())


def _as_plain_markdown(text: str) -> str:
    """A bar's label is read as Markdown, and may hold the name that a user gave for a model."""
    return re.sub(r"[^\w\s]|_", lambda mark: f"\\{mark[0]}" if mark[0].isascii() else mark[0], text)


def when_ready(ask: Callable[[], Value]) -> Value:
    """Show a progress bar for as long as `ask` raises `NotReady`."""
    bar = st.empty()
    while True:
        try:
            value = ask()
        except NotReady as waiting:
            bar.progress(min(1.0, waiting.share), _as_plain_markdown(worded(waiting.task)))
            time.sleep(0.3)
        else:
            bar.empty()
            return value


def patient_model() -> Model:
    """The model in use, for jobs that must not hold up anyone's game."""
    return when_ready(runtime.parlour().brains.awake_model).patiently()


def knowledge_of(deck: Deck) -> DeckKnowledge:
    return when_ready(lambda: runtime.parlour().brains.knowledge(deck, patience=0.2))


def choose_deck(player: Player) -> Deck:
    decks = {deck.id: deck for deck in player.shelf.decks()}
    if len(decks) == 1:
        return next(iter(decks.values()))
    return decks[st.selectbox("Deck", list(decks), format_func=lambda each: decks[each].title, key="deck", width=320)]
