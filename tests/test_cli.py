import gzip
import io
import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import cli
from bench import clues
from engine.contract import IllegalAction
from models import loading
from tests.drawings import DRAWINGS
from tests.toys import picture_folder
from ui.serving.errors import CannotListen
from ui.serving.launch import serve

CASES = Path(__file__).parent / "data" / "scoring-cases.jsonl"
EVERYDAY = CASES.with_name("everyday")


@pytest.fixture
def run(capsys, monkeypatch, pocket, tmp_path):
    """Runs a command in this process, on the Pocket CLIP that is already loaded."""
    load = loading.load
    monkeypatch.setattr(loading, "load", lambda name, *more: pocket if name == "pocket" else load(name, *more))
    monkeypatch.setenv("PARLOUR_MODEL", "pocket")
    monkeypatch.chdir(tmp_path)

    def command(*words, status=0):
        assert cli.main([str(word) for word in words]) == status
        out, command.errors = capsys.readouterr()
        return [json.loads(row) for row in out.splitlines()]

    return command


def best(record):
    return max(record["scores"], key=record["scores"].get)


def test_score_answers_every_line_and_never_imports_torch():
    code = "import cli, sys; status = cli.main(['score', '-']); assert 'torch' not in sys.modules; sys.exit(status)"
    done = subprocess.run(
        [sys.executable, "-c", code],
        input=CASES.read_text() + "not json\n",
        capture_output=True,
        text=True,
        cwd=Path(cli.__file__).parent,
    )
    expected = [json.loads(row)["expect"] for row in CASES.read_text().splitlines()]
    assert [json.loads(row).get("points", "error") for row in done.stdout.splitlines()] == [*expected, "error"]
    assert (done.returncode, done.stderr) == (1, "")


def test_topics_lists_the_box_or_a_file(run):
    assert [len(card["prompts"]) for card in run("topics")] == [7] * 132
    Path("mine.csv").write_text("a;b;c;d;e;f;g")
    assert run("topics", "mine.csv")[0]["prompts"] == list("abcdefg")


def test_topics_prints_a_files_own_words_and_says_what_it_did(run):
    assert [len(card["prompts"]) for card in run("topics", EVERYDAY / "ten-words.txt")] == [7, 3]
    assert "filled up from the box" in run.errors
    assert run("topics", EVERYDAY / "big5.csv", "--encoding", "big5")[0]["prompts"] == list("貓狗馬牛羊雞鴨")
    assert "cow" not in run("topics", EVERYDAY / "quizlet-7.txt", "--layout", "column-2")[0]["prompts"]


def test_score_takes_a_whole_number_that_is_written_with_a_point(run):
    written = (EVERYDAY / "whole-number-with-point.jsonl").read_text()
    Path("plain.jsonl").write_text(written.replace(".0", ""))
    assert ".0" in written
    assert run("score", EVERYDAY / "whole-number-with-point.jsonl") == run("score", "plain.jsonl")


def test_guess(run):
    drawings = [[list(zip(*stroke, strict=True)) for stroke in strokes] for strokes in [*DRAWINGS.values(), []]]
    Path("sketches.gz").write_bytes(
        gzip.compress("\n".join(json.dumps({"drawing": each}) for each in drawings).encode())
    )
    Path("words.txt").write_text("\n".join(["cat", *DRAWINGS]))
    *named, blank = run("guess", "sketches.gz", "--words", "words.txt")
    assert [best(record) for record in named] == list(DRAWINGS) and len(blank["scores"]) == 4


@pytest.mark.parametrize("flags", [[], ["--eyes-only"]])
def test_rank_our_deck(run, flags):
    Path("clues.txt").write_text("a snowman beside a campfire\n\nun pingüino en el desierto\n")
    assert [best(record) for record in run("rank", "clues.txt", *flags)] == ["snowman-fire", "penguin-desert"]


def test_rank_a_folder_with_a_memory(run, tmp_path):
    picture_folder(tmp_path / "deck", 3)
    Path("clues.txt").write_text("a lonely winter")
    Path("memory").write_text('{"clue": "lonely in winter", "card": "picture 2"}\n{"clue": "tax", "card": 7}')
    (record,) = run("rank", "clues.txt", "--deck", "deck", "--memory", "memory")
    assert best(record) == "picture 2" and set(record["scores"]) == {"picture 0", "picture 1", "picture 2", "7"}


def test_a_memory_on_standard_input_is_weighed_by_its_kinds(run, monkeypatch):
    Path("clues.txt").write_text("walle")
    rows = [{"clue": "WALL-E", "card": "a", "kind": "words"}, {"clue": "WALL-E", "card": "b", "kind": "Leaps "}]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(map(json.dumps, rows)).encode())))
    (record,) = run("rank", "clues.txt", "--memory", "-")
    assert record["scores"]["b"] > record["scores"]["a"] + 1 > record["scores"]["sun-egg"] + 2


@pytest.mark.parametrize(
    ("game", "players", "sides"), [("dixit", 3, 3), ("party", 12, 12), ("team", 8, 4), ("pictomania", 3, 3)]
)
def test_simulate_is_seeded(run, game, players, sides):
    words = ["simulate", game, "--players", players, "--seed", 4, "--json"]
    first, second = run(*words, "--games", 2)
    assert run(*words) == [first] and first != second and len(first["scores"]) == sides
    assert first["winners"] == [
        name for name, score in first["scores"].items() if score == max(first["scores"].values())
    ]


def test_an_open_clip_model_guesses_and_ranks(run, checkpoint, tmp_path):
    Path("words").write_text("cat\ndog")
    Path("sketch").write_text('{"drawing": [[[0, 9], [0, 9]]]}')
    assert set(run("--model", f"local-dir:{checkpoint}", "guess", "sketch", "--words", "words")[0]["scores"]) == {
        "cat",
        "dog",
    }
    assert (
        len(run("rank", "words", "--deck", picture_folder(tmp_path / "deck", 3), "--model", f"local-dir:{checkpoint}"))
        == 2
    )
    assert "Model: tiny-clip" in run.errors


def test_fetch_names_the_model(run):
    assert run("fetch") == [] and "Pocket CLIP is ready" in run.errors


def test_a_benchmark_gives_sample_sizes_and_intervals(run, monkeypatch):
    fresh, native = clues.fresh_clues, clues.native_clues
    monkeypatch.setattr(clues, "fresh_clues", lambda *which: fresh(*which)[:20])
    monkeypatch.setattr(clues, "native_clues", lambda language: native(language)[:20])
    rounds = [
        {"clue": clue, "card": card, "table": ["1", "2"]}
        for clue, card in (("snow", "1"), ("drum", "2"), ("snowy", "1"))
    ]
    Path("rounds").write_text("\n".join(map(json.dumps, rounds)))
    (figures,) = run("bench", "clues", "rounds", "--remember", 2, "--json")
    assert figures["real_rounds"] == {"share": 1, "n": 1, "ci95": [0.2065, 1]} and figures["fresh_clues_es"]["n"] == 20


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["score", "missing"], "Cannot read missing"),
        (["simulate", "team", "--players", 7], "6, 8, 10 or 12"),
        (["fetch", "--model", "nonsense"], "no model called 'nonsense'"),
        (["--address", "127.0.0.1"], "needs --classroom"),
    ],
)
def test_a_mistake_names_its_cause(run, words, cause):
    assert run(*words, status=2) == [] and cause in run.errors


def test_the_choices_that_the_command_line_lists_are_the_real_ones(capsys):
    """The parser repeats them, so that it need not import the bots."""
    from bots.characters import SKILLS
    from cards.topics import LEVELS
    from engine.codec import GAMES

    with pytest.raises(SystemExit):
        cli.main(["simulate", "--help"])
    usage = capsys.readouterr().out
    assert all(f"{{{','.join(choices)}}}" in usage for choices in (GAMES, SKILLS, (*LEVELS, "rising")))


def test_a_busy_port_is_no_illegal_action(run):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(CannotListen) as refused:
            serve(None, port, False, False, None)
        run("play", "--no-browser", "--port", port, status=2)
    assert not isinstance(refused.value, IllegalAction) and f"port {port}: " in run.errors


def test_topics_lists_the_box_in_another_language(capsys):
    assert cli.main(["topics", "--language", "zh-TW"]) == 0
    cards = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(cards) == 132 and (cards[0]["ids"][0], cards[0]["prompts"][0]) == ("whale", "鯨魚")
