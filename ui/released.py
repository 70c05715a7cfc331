"""The names under which things in this package were released before they moved. Those names keep working."""

import sys
from collections.abc import Callable
from typing import Any

from table.released import MovedModules, forwarder

_MODULES = {
    "ui.addresses": "ui.classroom.addresses",
    "ui.api": "ui.serving.api",
    "ui.assets": "ui.serving.assets",
    "ui.dixit_snapshot": "table.dixit.snapshot",
    "ui.gate": "ui.serving.gate",
    "ui.host_config": "ui.serving.host_config",
    "ui.launch": "ui.serving.launch",
    "ui.memory_use": "ui.serving.memory_use",
    "ui.pages.teacher": "ui.classroom.teacher",
    "ui.pictomania_snapshot": "table.pictomania.snapshot",
    "ui.runtime": "ui.serving.runtime",
    "ui.server": "ui.serving.server",
    "ui.snapshots": "table.snapshots",
}
_FORMS = "ui.released_forms"
_NAMES = {
    "ui.serving.assets": dict.fromkeys(["card_url", "shown_card"], "table.screen_records"),
    "ui.lab.fooling": {"DENIAL": "bots.lab.trials"} | dict.fromkeys(["Trial", "Challenge", "CHALLENGES"], _FORMS),
    "ui.lab.inputs": dict.fromkeys(
        ["card_title", "choose_card", "own_picture", "choose_picture", "type_phrases", "type_phrase"], _FORMS
    ),
    "ui.lab.looking": {"explain": "ui.lab.where_it_looked"},
    "ui.widgets": dict.fromkeys(["warn_unreadable", "choose_part", "confirmed"], _FORMS),
}


def moved_from(module: str) -> Callable[[str], Any]:
    return forwarder(module, _NAMES[module])


def install() -> None:
    sys.meta_path.append(MovedModules(_MODULES))
