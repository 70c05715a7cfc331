"""The app's pages, and the bar that leads between them."""

import streamlit as st

from ui.classroom import teacher
from ui.pages import lab, practice, shelf
from ui.screen import screen
from ui.serving import runtime
from ui.visit import current_player
from ui.widgets import explained_errors


def _home() -> None:
    screen("home")


def _dixit() -> None:
    screen("game-page", key="dixit", page="dixit")


def _pictomania() -> None:
    screen("game-page", key="pictomania", page="pictomania")


def _rules() -> None:
    screen("rules")


def show() -> None:
    st.set_page_config("CLIP Parlour", runtime.ICON, layout="wide")
    pages = [
        st.Page(_home, title="Parlour", default=True),
        st.Page(_dixit, title="Dixit", url_path="dixit"),
        st.Page(_pictomania, title="Pictomania", url_path="pictomania"),
        st.Page(practice.show, title="Practice", url_path="practice"),
        st.Page(lab.show, title="Lab", url_path="lab"),
        st.Page(_rules, title="Rules", url_path="rules"),
        st.Page(shelf.show, title="Shelf", url_path="shelf"),
    ]
    if runtime.classroom() and current_player().is_owner:
        pages.append(st.Page(teacher.show, title="Classroom", url_path="classroom"))
    with explained_errors():
        st.navigation(pages, position="top").run()
