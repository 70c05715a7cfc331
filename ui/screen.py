"""Puts one of the screens in ui/web on a Streamlit page."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import streamlit as st

from engine import codec
from engine.contract import IllegalAction
from engine.messages import Message
from engine.pictomania import check_whole_drawing
from engine.pictomania_state import Points

_HOST = (Path(__file__).parent / "web" / "host.js").read_text("utf-8")


def _host() -> Callable[..., Any]:
    return st.components.v2.component("parlour_screen", js=_HOST, isolate_styles=False)


def screen(name: str, key: str | None = None, **data: Any) -> None:
    """Mount ui/web/NAME.js. It is told of new `data`, and never rebuilt."""
    _host()(key=key or name, data={"screen": name, **data})


def sketch_pad(key: str, label: str) -> list[Points]:
    """Show a pad and return its strokes. The whole drawing is the widget's state, so merged reruns lose nothing."""
    kept = st.session_state.get(f"kept {key}", [])
    data = {"screen": "pad-widget", "label": label, "strokes": kept}
    drawn = _host()(key=key, data=data, default={"strokes": kept}, on_strokes_change=lambda: None).strokes
    try:
        strokes = codec.read(list[Points], drawn or [], Message("what-drawing"))
        check_whole_drawing(strokes)
    except IllegalAction as error:
        st.text(str(error))
        return []
    st.session_state[f"kept {key}"] = strokes
    return strokes
