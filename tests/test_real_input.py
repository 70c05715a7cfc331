"""Tests and benchmarks put input in as people do. Text that is set from script once hid a box that took no typing."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SHORT_CUTS = {
    *("fill", "select_option", "select_text", "set_input_files", "insert_text", "dispatch_event", "focus", "blur"),
    *("select_by_index", "select_by_value", "select_by_visible_text"),
}
SCRIPTED_INPUT = re.compile(
    r"\.(click|focus|blur|submit|requestSubmit|dispatchEvent|execCommand|setRangeText)(\?\.)?\("
    r"|\.(value|checked|selected|selectedIndex)\s*\+?=(?!=)"
)
DRIVES_A_BROWSER = re.compile(r"playwright|selenium|open_page|tests\.browser")


def short_cuts(source):
    """Return the lines that set a field, move the focus or click without a key or a pointer."""
    lines = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            clears_a_field = node.func.attr == "clear" and isinstance(node.func.value, ast.Call)
            if node.func.attr in SHORT_CUTS or clears_a_field:
                lines.add(node.lineno)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and SCRIPTED_INPUT.search(node.value):
            lines.add(node.lineno)
    return sorted(lines)


def test_no_test_or_benchmark_takes_a_short_cut():
    files = [file for folder in ("tests", "bench") for file in (ROOT / folder).rglob("*.py") if file != Path(__file__)]
    sources = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}
    driving = {name: text for name, text in sources.items() if DRIVES_A_BROWSER.search(text)}
    assert {"bench/speed.py", "tests/browser/playing.py"} <= set(driving)
    assert [f"{name}:{line}" for name, text in driving.items() for line in short_cuts(text)] == []


@pytest.mark.parametrize(
    "source",
    [
        "page.get_by_label('Your clue').fill('owl')",
        "page.get_by_label('Your clue').clear()",
        "menu.select_option('2')",
        "pad.dispatch_event('pointerdown')",
        "page.keyboard.insert_text('owl')",
        "button.evaluate('(button) => button.click()')",
        "driver.execute_script('arguments[0].value = 3', box)",
    ],
)
def test_the_check_sees_a_short_cut(source):
    assert short_cuts(source) == [1]


def test_the_check_lets_real_input_pass():
    assert short_cuts("box.click()\nbox.press_sequentially('owl')\nbox.evaluate('(box) => box.value === 1')") == []


def test_no_screen_assigns_a_handler_that_could_cancel_input():
    """A handler that is assigned as `onkeydown` cancels its event whenever it happens to return false."""
    assigned = re.compile(r"\.on(key|click|input|change|pointer|touch|mouse|paste)\w*\s*=(?!=)")
    assert [file.name for file in (ROOT / "ui" / "web").rglob("*.js") if assigned.search(file.read_text("utf-8"))] == []
