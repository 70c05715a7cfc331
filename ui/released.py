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
_NAMES = {
    "ui.serving.assets": dict.fromkeys(["card_url", "shown_card"], "table.screen_records"),
}


def moved_from(module: str) -> Callable[[str], Any]:
    return forwarder(module, _NAMES[module])


def install() -> None:
    sys.meta_path.append(MovedModules(_MODULES))
