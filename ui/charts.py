"""Vega-Lite charts in large type. Users' text only ever appears in them as data."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import streamlit as st

from engine.messages import Message
from ui.exports import Rows
from ui.visit import worded
from ui.widgets import offer_table

Spec = dict[str, Any]

WARM, COOL = "#d9821e", "#3b8ea5"
DIVERGING = {"range": ["#2166ac", "#f7f7f7", "#b2182b"], "interpolate": "lab"}
_FONTS = '"Source Sans", "PingFang TC", "Microsoft JhengHei", "Noto Sans CJK TC", sans-serif'
_ROWS_DESCRIBED = 30


def ink() -> str:
    return "#f5ecdc" if st.context.theme.type == "dark" else "#2b2135"


def _description(rows: Rows) -> str:
    """Vega would describe each mark to a screen reader, but only in English."""
    cells = (
        (Message("chart-number", number=cell) if isinstance(cell, float) else cell for cell in row.values())
        for row in rows[:_ROWS_DESCRIBED]
    )
    return "; ".join(", ".join(str(worded(cell)) for cell in row) for row in cells)


def show(spec: Spec, name: str, rows: Rows, height: int) -> None:
    """The chart's own toolbar saves it as a picture."""
    type_sizes = {"labelFontSize": 18, "titleFontSize": 17, "labelColor": ink(), "titleColor": ink(), "labelLimit": 330}
    config = {
        "axis": type_sizes | {"aria": False},
        "legend": type_sizes | {"aria": False},
        "mark": {"aria": False},
        "font": _FONTS,
        "locale": {
            "number": {"decimal": Message("decimal-mark"), "thousands": "", "grouping": [3], "currency": ["", ""]}
        },
        "text": {"fontSize": 18, "color": ink()},
        "view": {"stroke": None},
    }
    spec = worded(spec | {"config": config, "description": _description(rows)})
    st.vega_lite_chart(spec=spec, height=height, width="stretch", key=f"chart {name}")
    offer_table(rows, name)


def distinct(labels: Sequence[str]) -> list[str]:
    """An axis merges equal labels, so repeats get trailing spaces."""
    labels = worded(labels)
    return [label + " " * labels[:place].count(label) for place, label in enumerate(labels)]


def field(name: str, kind: str = "quantitative", **more: Any) -> Spec:
    return {"field": name, "type": kind, "title": None, **more}


def bars(
    labels: Sequence[str], values: Sequence[float] | np.ndarray, title: str, name: str, odds: bool = False
) -> None:
    rows = [{"label": label, "value": float(value)} for label, value in zip(distinct(labels), values, strict=True)]
    form, low, high = ".0%" if odds else ".3f", min(0, *values), 1 if odds else max(0.001, *values)
    scale = {"domain": [float(low), float(high + 0.2 * (high - low))], "nice": False}
    x = field("value", title=title, scale=scale, axis={"labels": False, "grid": False})
    colour = {"condition": {"test": f"datum.value >= {float(max(values))!r}", "value": WARM}, "value": COOL}
    spec = {
        "data": {"values": rows},
        "transform": [{"calculate": "max(datum.value, 0)", "as": "end"}],
        "encoding": {"y": field("label", "nominal", sort=None)},
        "layer": [
            {"mark": {"type": "bar", "cornerRadiusEnd": 5}, "encoding": {"x": x, "color": colour}},
            {
                "mark": {"type": "text", "align": "left", "dx": 6},
                "encoding": {"x": {"field": "end", "type": "quantitative"}, "text": field("value", format=form)},
            },
        ],
    }
    show(spec, name, [{"label": row["label"], title: row["value"]} for row in rows], 60 + 42 * len(rows))


def heat_map(
    cosines: np.ndarray, pictures: Sequence[tuple[str, str]], phrases: Sequence[str], name: str, fixed: bool = False
) -> None:
    """`cosines` has shape (pictures, phrases), and each picture is a name and an address.

    With `fixed`, the colours run from -1 to 1.
    """
    rows = [
        {"picture": title, "phrase": phrase, "cosine": float(cosines[column, row]), "column": column}
        for column, (title, _) in enumerate(pictures)
        for row, phrase in enumerate(distinct(phrases))
    ]
    low, high = (-1.0, 1.0) if fixed else (float(cosines.min()), float(cosines.max()) + 1e-6)
    x, y = field("column", "ordinal", axis=None), field("phrase", "nominal", sort=None)
    side = min(110, 700 // len(pictures))
    dark_on_bright = {
        "condition": {"test": f"datum.cosine > {low + 0.6 * (high - low)!r}", "value": "#000"},
        "value": "#fff",
    }
    heads = [{"column": column, "url": url} for column, (_, url) in enumerate(pictures)]
    spec = {
        "data": {"values": rows},
        "layer": [
            {
                "mark": "rect",
                "encoding": {
                    "x": x,
                    "y": y,
                    "color": field("cosine", legend=None, scale={"scheme": "inferno", "domain": [low, high]}),
                },
            },
            {
                "mark": "text",
                "encoding": {"x": x, "y": y, "text": field("cosine", format=".2f"), "color": dark_on_bright},
            },
            {
                "data": {"values": heads},
                "mark": {"type": "image", "width": side, "height": side, "baseline": "bottom", "aria": False},
                "encoding": {"x": x, "y": {"value": -6}, "url": field("url", "nominal")},
            },
        ],
    }
    show(
        spec,
        name,
        [{key: row[key] for key in ("picture", "phrase", "cosine")} for row in rows],
        side + 30 + 54 * len(phrases),
    )


def stripes(vectors: np.ndarray, labels: Sequence[str], name: str) -> None:
    """Each vector as a row of coloured stripes, one a number."""
    rows = [
        {"vector": label, "place": place, "value": round(float(value), 4)}
        for label, vector in zip(distinct(labels), vectors, strict=True)
        for place, value in enumerate(vector)
    ]
    reach = float(2.5 * vectors.std())
    encoding = {
        "x": field("place", "ordinal", axis=None),
        "y": field("vector", "nominal", sort=None, scale={"paddingInner": 0.15}),
        "color": field("value", legend=None, scale={"domain": [-reach, 0, reach], "clamp": True, **DIVERGING}),
    }
    show(
        {"data": {"values": rows}, "mark": {"type": "rect", "aria": False}, "encoding": encoding},
        name,
        rows,
        20 + 56 * len(labels),
    )


def line(rows: Rows, x: str, y: str, name: str, share: bool = False, height: int = 280) -> None:
    axis = (
        {"axis": {"format": ".0%", "tickCount": 3}, "scale": {"domain": [0, 1]}}
        if share
        else {"axis": {"tickCount": 4}}
    )
    encoding = {
        "x": field(x, title=x, axis={"tickMinStep": 1, "format": "d"}, scale={"zero": False}),
        "y": field(y, title=y, **axis),
    }
    mark = {"type": "line", "color": WARM, "strokeWidth": 4, "point": len(rows) < 40 and {"color": WARM, "size": 120}}
    show({"data": {"values": list(rows)}, "mark": mark, "encoding": encoding}, name, rows, height)
