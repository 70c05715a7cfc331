"""Pieces of the Streamlit pages. Most of Streamlit renders Markdown, so users' text goes through these."""

import base64
import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape

import streamlit as st
from PIL import Image

from cards.text_files import BadFile
from engine.contract import IllegalAction
from engine.messages import Message, message_of
from models.errors import ModelUnavailable
from models.model import Model
from models.notices import notice
from table.storage.database import StorageError
from table.storage.saves import NoSuchMatch
from ui.exports import Rows, as_csv
from ui.screen import screen
from ui.visit import choose_deck, current_player, knowledge_of, patient_model, when_ready  # noqa: F401  Also importable from here.

EXPECTED = (BadFile, IllegalAction, ModelUnavailable, NoSuchMatch, StorageError)


def sentence(text: str, tone: str = "") -> None:
    """`tone` is "good", "bad" or nothing."""
    st.html(f'<p class="plain-sentence {tone}" dir="auto">{escape(text)}</p>')


def link(label: str, url: str) -> None:
    """Unlike Streamlit's links, this one stays in the same tab."""
    st.html(f'<a class="page-link" href="{escape(url)}" target="_self">{escape(label)}</a>', width="content")


@contextmanager
def explained_errors() -> Iterator[None]:
    try:
        yield
    except EXPECTED as error:
        sentence(message_of(error), "bad")


def warn_unreadable(model: Model, texts: Sequence[str]) -> None:
    for text in texts:
        if warning := notice(model.encoder, text):
            sentence(Message("notice-about", text=text[:40], notice=warning), "bad")


def inline(image: Image.Image, side: int = 480) -> str:
    """Return a data address. Unlike a media address, it never leaves this player's page."""
    small, out = image.convert("RGB"), io.BytesIO()
    small.thumbnail((side, side))
    small.save(out, "WEBP", quality=85, method=1)
    return f"data:image/webp;base64,{base64.b64encode(out.getvalue()).decode()}"


def gallery(pictures: Sequence[tuple[str, str, str]], width: int = 170) -> None:
    """Each picture is an address, an alt text and a caption."""
    figures = (
        f'<figure><img src="{escape(url)}" alt="{escape(alt)}"><figcaption>{escape(caption)}</figcaption></figure>'
        for url, alt, caption in pictures
    )
    st.html(f'<div class="gallery" style="--width: min({width}px, 100%)">{"".join(figures)}</div>')


def offer_table(rows: Rows, name: str) -> None:
    st.download_button(
        "Table (CSV)",
        as_csv(rows),
        f"{name}.csv",
        "text/csv",
        key=f"csv {name}",
        on_click="ignore",
        type="tertiary",
        icon=":material/download:",
    )


def choose_part(label: str, parts: Sequence[str], name: str) -> str:
    """Show a page's own tabs. The address holds the choice under `name`, so that links, Back and Forward work."""
    screen("styles")
    key, asked = f"part {label}", st.query_params.get(name)
    st.session_state[key] = asked if asked in parts else parts[0]

    def write_address() -> None:
        """Only a press writes it. Streamlit would give a write on arrival to the page that is being left."""
        st.query_params[name] = st.session_state[key]

    return str(st.pills(label, parts, required=True, key=key, on_change=write_address, label_visibility="collapsed"))


def confirmed(label: str, warning: str, key: str) -> bool:
    """A button for what cannot be undone, which asks once more."""
    with st.popover(label, key=f"ask {key}"):
        st.text(warning)
        return st.button(f"Yes, {label.lower()}", key=f"confirm {key}", type="primary")
