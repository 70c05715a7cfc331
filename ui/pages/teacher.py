"""The page that a teacher projects: where to go, and the code."""

from html import escape

import segno
import streamlit as st

from ui import runtime
from ui.addresses import class_urls
from ui.screen import screen
from ui.widgets import gallery, sentence


def show() -> None:
    room = runtime.classroom()
    assert room
    screen("styles")
    first, *others = class_urls(st.get_option("server.address"), st.get_option("server.port"))
    left, right = st.columns([3, 2], vertical_alignment="center")
    with left:
        sentence("Open this address:")
        st.html(f'<p class="join-address">{escape(first)}</p>')
        sentence("Then type this code:")
        st.html(f'<p class="join-code">{room.code}</p>')
        st.text(
            f"There are {room.places} places."
            + f" If that address does not answer, try {' or '.join(others)}." * bool(others)
        )
    with right:
        code = segno.make(f"{first}/join?code={room.code}").png_data_uri(scale=14, border=3)
        gallery([(code, "A QR code that opens the address and enters the code", "Or scan this")], 440)
