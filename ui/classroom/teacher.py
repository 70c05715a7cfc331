"""The page that a teacher projects: where to go, and the code."""

import re
from html import escape
from urllib.parse import urlencode

import segno
import streamlit as st

from ui.classroom import Classroom
from ui.screen import screen
from ui.serving import runtime
from ui.widgets import gallery, sentence

GAME_PATH = re.compile(r"/(dixit|pictomania)\?\S{1,1400}")


@st.fragment(run_every=5)
def _attendance(room: Classroom) -> None:
    st.text(f"{room.taken} of {room.places} places are taken.")


def show() -> None:
    """`onward` in the page's address names a deal for the class to start on."""
    room = runtime.classroom()
    assert room
    screen("styles")
    first, *others = runtime.class_addresses()
    onward = asked if GAME_PATH.fullmatch(asked := st.query_params.get("onward", "")) else ""
    left, right = st.columns([3, 2], vertical_alignment="center")
    with left:
        sentence("Open this address:")
        st.html(f'<p class="join-address">{escape(first)}<span>{escape(onward)}</span></p>')
        sentence("Then type this code:")
        st.html(f'<p class="join-code">{room.code}</p>')
        _attendance(room)
        if others:
            st.text(f"If that address does not answer, try {' or '.join(others)}.")
    with right:
        query = urlencode({"code": room.code} | ({"onward": onward} if onward else {}))
        code = segno.make(f"{first}/join?{query}").png_data_uri(scale=14, border=3)
        gallery([(code, "A QR code that opens the address and enters the code", "Or scan this")], 440)
