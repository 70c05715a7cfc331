"""The names under which things in this package were released before they moved. Those names keep working."""

import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_MODULES = {
    "table.bookmark": "table.storage.bookmark",
    "table.coach": "table.dixit.coach",
    "table.database": "table.storage.database",
    "table.dixit_table": "table.dixit.table",
    "table.home": "table.storage.home",
    "table.moves": "table.storage.moves",
    "table.pacing": "table.pictomania.pacing",
    "table.pictomania_table": "table.pictomania.table",
    "table.profile": "table.storage.profile",
    "table.ranking": "table.dixit.ranking",
    "table.saves": "table.storage.saves",
    "table.shelf": "table.storage.shelf",
    "table.sprint": "table.pictomania.sprint",
}
_NAMES = {
    "table.setup": {"set_up_dixit": "table.dixit.set_up", "set_up_pictomania": "table.pictomania.set_up"},
}


class MovedModules(MetaPathFinder, Loader):
    """Importing an old name gives the very module that has the new one."""

    def __init__(self, moved: Mapping[str, str]) -> None:
        self._moved = moved

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self._moved else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._moved[module.__name__])


def forwarder(module: str, homes: Mapping[str, str]) -> Callable[[str], Any]:
    """Return a `__getattr__` for a module that some names have left. `homes` holds the module of each one now."""

    def moved_name(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return getattr(import_module(homes[name]), name)

    return moved_name


def moved_from(module: str) -> Callable[[str], Any]:
    return forwarder(module, _NAMES[module])


def install() -> None:
    sys.meta_path.append(MovedModules(_MODULES))
