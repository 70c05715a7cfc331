"""The app's pages, and the bar that leads between them."""

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from engine.messages import Message
from table import registry
from table.facts import Page
from ui.classroom import teacher
from ui.pages import lab, practice, shelf
from ui.screen import screen
from ui.serving import runtime
from ui.visit import current_player, worded
from ui.widgets import explained_errors


def _home() -> None:
    screen("home")


def _game_page(page: Page) -> StreamlitPage:
    def show_game() -> None:
        screen("game-page", key=page.path, page=page.path)

    return st.Page(show_game, title=worded(page.title), url_path=page.path)


def _rules() -> None:
    screen("rules")


def _teach() -> None:
    screen("lesson/teach", key="teach")


def show() -> None:
    st.set_page_config("CLIP Parlour", runtime.ICON, layout="wide")
    pages = [
        st.Page(_home, title=worded(Message("page-home")), default=True),
        *map(_game_page, registry.pages()),
        st.Page(practice.show, title=worded(Message("page-practice")), url_path="practice"),
        st.Page(lab.show, title=worded(Message("page-lab")), url_path="lab"),
        st.Page(_rules, title=worded(Message("page-rules")), url_path="rules"),
        st.Page(shelf.show, title=worded(Message("page-shelf")), url_path="shelf"),
    ]
    # Asking for the player wakes the model, which would hold up the first page.
    is_teacher = not runtime.classroom() or current_player().is_owner
    if is_teacher:
        pages.append(st.Page(_teach, title=worded(Message("teach-page")), url_path="teach"))
    if is_teacher and runtime.classroom():
        pages.append(st.Page(teacher.show, title=worded(Message("page-classroom")), url_path="classroom"))
    with explained_errors():
        st.navigation(pages, position="top").run()
