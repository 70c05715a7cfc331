"""The catalogue: it holds what the code says, reads alike in Python and the browser, and is kept with saves."""

import ast
import copy
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent

from engine.contract import Reason, Stage
from engine.messages import Message, localised, sentences
from engine.messages.catalogue import ENGLISH, Catalogue, catalogue, languages, own_name
from engine.messages.compiled import compiled
from table.storage.moves import Move
from tests.missing import skip_loudly

ROOT = Path(__file__).parent.parent
SOURCES = [
    ROOT / "cli.py",
    *(file for top in ("bots", "cards", "engine", "models", "table", "ui") for file in (ROOT / top).rglob("*.py")),
]
SHIPPED = Catalogue(ENGLISH)
for _file in (ROOT / "engine" / "messages" / ENGLISH).glob("*.ftl"):
    SHIPPED.add(_file.read_text("utf-8"))
ENTRIES = [entry for resource in SHIPPED.resources for entry in resource.body]
IDS = [entry.id.name for entry in ENTRIES if isinstance(entry, fluent.Message)]
PATTERNS = compiled(ENGLISH)


def variables(pattern):
    found = set()
    for part in pattern:
        if isinstance(part, dict):
            found |= {part["variable"]}.union(*map(variables, part.get("variants", {}).values()))
    return found


def calls_in_python(names):
    for file in SOURCES:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in names:
                yield file, node


def test_the_catalogue_parses_and_has_no_id_twice():
    assert [entry.content for entry in ENTRIES if isinstance(entry, fluent.Junk)] == []
    assert len(IDS) == len(set(IDS))


@pytest.mark.parametrize("language", languages()[1:])
def test_each_language_has_the_same_messages_and_parameters(language):
    entries = [entry for resource in catalogue(language).resources for entry in resource.body]
    assert [entry.content for entry in entries if isinstance(entry, fluent.Junk)] == []
    assert sorted(entry.id.name for entry in entries if isinstance(entry, fluent.Message)) == sorted(IDS)
    patterns = compiled(language)
    assert [name for name in IDS if variables(patterns[name]) != variables(PATTERNS[name])] == []


def test_each_language_is_offered_under_its_own_name():
    assert [own_name(language) for language in languages()] == [
        Message("language-name").text(each) for each in languages()
    ]


def test_every_message_is_given_its_parameters_and_none_is_unused():
    used = {"language-name"}  # It is read without a Message.
    for file, call in calls_in_python({"Message"}):
        if call.args and isinstance(call.args[0], ast.Constant):
            used.add(name := call.args[0].value)
            assert {keyword.arg for keyword in call.keywords} == variables(PATTERNS[name]), (file, name)
    scripts = "".join(file.read_text("utf-8") for file in (ROOT / "ui" / "web").rglob("*.js"))
    for name, given in re.findall(r'\bmessage\("([\w-]+)"(?:, \{([^}]*)\})?', scripts):
        assert set(re.findall(r"(?:^|,)\s*(\w+)", given)) == variables(PATTERNS[name]), name
    assert set(IDS) - used - set(re.findall(r'"([\w-]+)"', scripts)) == set()


def test_no_refusal_or_remark_is_written_as_prose():
    sayers = {"require", "IllegalAction", "StaleAction", "StorageError", "ModelUnavailable", "BadFile", "Thought"}
    own_data_files = ROOT / "cards" / "topics.py"
    prose = [
        f"{file}:{call.lineno}"
        for file, call in calls_in_python(sayers)
        if call.args and isinstance(call.args[-1], ast.Constant | ast.JoinedStr) and file != own_data_files
    ]
    assert prose == []


@pytest.mark.parametrize("language", languages())
def test_the_browser_words_every_message_as_python_does(language):
    patterns = compiled(language)
    node = shutil.which("node") or skip_loudly("The browser's messages", "Install Node.js 20 or later.")
    cases = [
        (name, dict.fromkeys(variables(PATTERNS[name]), value))
        for name in IDS
        for value in (0, 1, 2, 5, 12345, 0.876, "gentle", "<b>{ $x }")
        if not (isinstance(value, str) and '"format"' in json.dumps([PATTERNS[name], patterns[name]]))
    ]
    script = """
        import { readFileSync } from "node:fs";
        import { format } from "./ui/web/fluent.js";
        const [patterns, cases, language] = JSON.parse(readFileSync(0, "utf8"));
        console.log(JSON.stringify(cases.map(([id, parameters]) => format(patterns[id], parameters, language))));
    """
    command = [node, "--input-type=module", "-e", script]
    worded = subprocess.check_output(command, input=json.dumps([patterns, cases, language]), cwd=ROOT, encoding="utf-8")
    assert json.loads(worded) == [Message(name, **parameters).text(language) for name, parameters in cases]


def test_a_message_becomes_text_in_the_readers_language_with_english_for_its_gaps():
    catalogue("pl").add("moment-votes = { $votes ->\n [few] { $votes } głosy\n *[many] { $votes } głosów\n}")
    answer = {
        "texts": [Message("moment-decoy-text", votes=Message("moment-votes", votes=n)) for n in (3, 5)],
        "clue": "owl",
    }
    assert localised(answer, "pl") == {"texts": ["It drew 3 głosy.", "It drew 5 głosów."], "clue": "owl"}
    assert json.dumps(answer) == '{"texts": ["It drew 3 votes.", "It drew 5 votes."], "clue": "owl"}'


def test_messages_reasons_and_stages_are_still_the_strings_that_they_were():
    assert Reason("voted alone") is Reason.ALONE and Reason.ALONE.message.id == "reason-alone"
    stage, joined = copy.deepcopy((Stage(3, "vote"), sentences("One.", Message("game-over"))))
    assert (stage, stage.round, stage.phase) == ("3:vote", 3, "vote")
    assert joined == "One. The game is over." and joined.parameters["second"].id == "game-over"


def test_a_very_long_name_still_gets_its_refusal():
    assert Message("score-has-not-voted", name="x" * 9999).endswith("\u2026 has not voted.")


def saved_move():
    return json.loads((ROOT / "tests" / "data" / "saved-v1" / "move-with-messages.json").read_text("utf-8"))


def test_a_saved_remark_keeps_its_id_and_parameters():
    move = Move.from_json(saved_move())
    assert move.thought.remark.parameters["because"].parameters == {"clue": "far from home"}
    assert json.loads(json.dumps(move.to_json())) == saved_move()


@pytest.mark.parametrize(
    "messages",
    [None, [], {"remark": 5}, {"remark": {"id": "gone", "parameters": {}}}]
    + [
        {"remark": {"id": "remark-bonus", "parameters": given}}
        for given in ({}, {"odds": "x"}, {"odds": [1]}, {"odds": 1e300})
    ],
)
def test_a_remark_without_a_usable_message_stays_as_its_prose(messages):
    written = saved_move()
    written["thought"] |= {"remark": "As it was said.", "messages": messages}
    assert Move.from_json(written).thought.remark == "As it was said."
