"""The one parlour that this process serves, set up from the environment."""

import os
import threading
from contextlib import suppress
from functools import cache

import streamlit as st

from cards.motifs import openmoji_file
from models import loading
from models.errors import ModelUnavailable
from table.lesson.host import LessonHost
from table.parlour import Parlour
from table.storage import home
from table.tasks import TerminalProgress
from ui.classroom import PLACES, Classroom
from ui.classroom.addresses import class_urls
from ui.serving import memory_use

ICON = openmoji_file("1F430")
"""Given an emoji as its icon, Streamlit would fetch a picture of it from elsewhere."""


_opening = threading.Lock()


def parlour() -> Parlour:
    with _opening:
        return _parlour()


def _tidy(opened: Parlour) -> None:
    if opened.first_start:
        opened.first_start.wait()
    with suppress(ModelUnavailable):
        memory_use.tidy_after_loading(opened.brains)


@cache
def _parlour() -> Parlour:
    model = os.environ.get("PARLOUR_MODEL") or None
    memory_use.share_heaps()
    opened = Parlour(
        home.data_folder(), home.cache_folder(), model, TerminalProgress(), loading.load_soon, play_early=True
    )
    threading.Thread(target=_tidy, args=[opened], daemon=True).start()
    return opened


def lessons() -> LessonHost:
    with _opening:
        return _lessons()


@cache
def _lessons() -> LessonHost:
    return LessonHost(home.data_folder())


@cache
def classroom() -> Classroom | None:
    places = os.environ.get("PARLOUR_PLACES", "")
    return (
        Classroom(parlour().db, int(places) if places.isdecimal() else PLACES)
        if os.environ.get("PARLOUR_CLASSROOM") == "1"
        else None
    )


def class_addresses() -> list[str]:
    return class_urls(st.get_option("server.address"), st.get_option("server.port"))
