"""Pieces of the Streamlit pages. Most of Streamlit renders Markdown, so users' text goes through these."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from html import escape
from typing import TYPE_CHECKING

import streamlit as st
from PIL import Image

from cards.pictures import data_url
from cards.text_files import BadFile
from engine.contract import IllegalAction
from engine.messages import message_of
from models.errors import ModelUnavailable
from table.storage.database import StorageError
from table.storage.saves import NoSuchMatch
from ui.exports import Rows, as_csv
from ui.released import moved_from
from ui.screen import screen
from ui.visit import (  # noqa: F401  Also importable from here.
    choose_deck,
    current_language,
    current_player,
    knowledge_of,
    patient_model,
    when_ready,
    worded,
)

if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)

EXPECTED = (BadFile, IllegalAction, ModelUnavailable, NoSuchMatch, StorageError)
_tables = ContextVar[dict[str, str]]("tables")


def sentence(text: str, tone: str = "") -> None:
    """`tone` is "good", "bad" or nothing."""
    st.html(f'<p class="plain-sentence {tone}" dir="auto">{escape(worded(text))}</p>')


def link(label: str, url: str) -> None:
    """Unlike Streamlit's links, this one stays in the same tab."""
    st.html(f'<a class="page-link" href="{escape(url)}" target="_self">{escape(worded(label))}</a>', width="content")


@contextmanager
def explained_errors() -> Iterator[None]:
    try:
        yield
    except EXPECTED as error:
        sentence(message_of(error), "bad")


def inline(image: Image.Image, side: int = 480) -> str:
    """Return a data address. Unlike a media address, it never leaves this player's page."""
    return data_url(image, side)


def gallery(pictures: Sequence[tuple[str, str, str]], width: int = 170) -> None:
    """Each picture is an address, an alt text and a caption."""
    figures = (
        f'<figure><img src="{escape(url)}" alt="{escape(alt)}"><figcaption>{escape(caption)}</figcaption></figure>'
        for url, alt, caption in worded(pictures)
    )
    st.html(f'<div class="gallery" style="--width: min({width}px, 100%)">{"".join(figures)}</div>')


def offer_table(rows: Rows, name: str) -> None:
    """The table travels with the page. Streamlit's own download would have an address that anyone could open."""
    table = {name: as_csv(rows, current_language()).decode()}
    if (gathered := _tables.get(None)) is None:
        screen("lab/tables", key=f"csv {name}", tables=table)
    else:
        gathered.update(table)


@contextmanager
def tables_in_one_place() -> Iterator[None]:
    """The tables that are offered inside are all offered at the end."""
    gathered: dict[str, str] = {}
    token = _tables.set(gathered)
    try:
        yield
    finally:
        _tables.reset(token)
    screen("lab/tables", key="tables", tables=gathered)
