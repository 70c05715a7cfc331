"""Checks what the server sent against the records from which the browser's types are generated."""

import json
from functools import cache
from typing import get_type_hints

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from table.screen_records import Snapshot

_adapter = cache(TypeAdapter)


def assert_is(record, value):
    _adapter(record).validate_json(json.dumps(value), extra="forbid")


@cache
def _snapshot_with(own, reveal):
    fields = get_type_hints(Snapshot, include_extras=True) | {"reveal": reveal | None}
    return TypedDict("Whole", fields | (get_type_hints(own, include_extras=True) if own else {}))


def assert_is_snapshot(game_type, snapshot, as_changes=False):
    parts = game_type.snapshots
    own = get_type_hints(parts.changes if as_changes and parts.changes else parts.in_play)["return"]
    assert_is(
        _snapshot_with(None if snapshot["phase"] == "over" else own, get_type_hints(parts.reveal)["return"]), snapshot
    )
