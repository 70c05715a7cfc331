"""Runs the unit tests of the browser's modules, which are in tests/web."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.missing import skip_loudly

FILES = sorted((Path(__file__).parent / "web").glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_node(file):
    node = shutil.which("node") or skip_loudly("The browser's unit tests", "Install Node.js 20 or later.")
    result = subprocess.run([node, "--test", file], capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr
