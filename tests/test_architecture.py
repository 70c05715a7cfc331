"""What keeps a game in one place, the browser's types true, and released names working."""

import ast
import inspect
import json
import os
import shutil
import subprocess
import sys
from dataclasses import fields, is_dataclass
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from table.registry import game_types
from tests.missing import skip_loudly

ROOT = Path(__file__).parent.parent
RELEASED = json.loads((ROOT / "tests" / "data" / "released-names.json").read_text("utf-8"))


def test_no_shared_module_asks_which_game_it_is():
    names = {*game_types(), *(each.__name__ for game in game_types().values() for each in (game.rules, game.table))}
    files = [ROOT / "cli.py", *(ROOT / "table").rglob("*.py"), *(ROOT / "ui").rglob("*.py")]
    asking = []
    for file in (file for file in files if file.parent.name not in game_types()):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            is_check = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "isinstance"
            parts = ast.walk(node) if is_check or isinstance(node, ast.Compare | ast.MatchValue) else ()
            if names & {getattr(part, "value", getattr(part, "id", None)) for part in parts}:
                asking.append(f"{file}:{node.lineno}")
    assert asking == []


def test_the_browsers_types_are_those_of_the_records():
    npm = shutil.which("npm")
    if not npm or not (ROOT / "node_modules" / "json-schema-to-typescript").is_dir():
        skip_loudly("The check of the browser's types", "Install Node.js 20 or later, and run `npm install`.")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    made = subprocess.check_output(
        [npm, "run", "-s", "print-types"], cwd=ROOT, env=os.environ | {"PATH": path}, text=True
    )
    assert made == (ROOT / "ui" / "web" / "types.d.ts").read_text("utf-8"), "Run `npm run types`."


def find(module, name):
    *owners, last = name.split(".")
    owner = reduce(getattr, owners, import_module(module))
    if is_dataclass(owner) and last in {field.name for field in fields(owner)}:
        return None
    return getattr(owner, last)


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_name_still_imports_and_keeps_its_arguments(module):
    """The listing holds the public names of the first release, each with its parameters if it has any."""
    for name, released in RELEASED[module].items():
        found = find(module, name)
        if released is not None:
            now = inspect.signature(found).parameters
            required = [
                each.name for each in now.values() if each.default is each.empty and "VAR" not in each.kind.name
            ]
            assert list(now)[: len(released)] == [each.rstrip("=") for each in released], name
            assert set(required) <= set(released), name
