"""Fetching and falling back, against a mock hub on loopback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from models import checkpoints
from tests.mock_hub import add_real_pocket, mock_hub

LOAD = """
import sys
from models import loading
from models.errors import ModelUnavailable
loading.DEFAULT = sys.argv[2] or loading.DEFAULT
try:
    model = loading.load(sys.argv[1] or None, progress=lambda task, share: print(task))
    print("in use:", model.title, model.embed_texts(["a cat"]).shape, model.note)
    print("drawings:", model.for_drawings.title, "clues:", model.for_clues.title)
except ModelUnavailable as error:
    print("error:", error)
"""


@pytest.fixture
def hub(tmp_path):
    with mock_hub(tmp_path / "hub") as server:

        def load(name, default=""):
            done = subprocess.run(
                [sys.executable, "-c", LOAD, name, default],
                env=os.environ | server.env,
                capture_output=True,
                text=True,
                cwd=Path(__file__).parents[2],
            )
            assert done.returncode == 0, done.stderr
            return done.stdout

        server.load = load
        yield server


def test_a_hub_model_downloads_with_progress_and_then_needs_no_network(hub, checkpoint):
    hub.files = {("school/tiny", file.name): file for file in checkpoint.iterdir()}
    first = hub.load("hf-hub:school/tiny")
    assert "Downloading school/tiny" in first and "in use: tiny (1, 32)" in first
    hub.asked.clear()
    assert "in use: tiny" in hub.load("hf-hub:school/tiny")
    assert not hub.asked


def test_a_named_model_whose_weights_are_refused_is_never_swapped(hub, checkpoint):
    hub.files = {("school/tiny", checkpoints.CONFIG): checkpoint / checkpoints.CONFIG}
    said = hub.load("hf-hub:school/tiny")
    assert "error: school/tiny cannot be downloaded: the hub answered 403" in said and "pocket may also work" in said


def test_with_a_silent_hub_the_default_gives_way_to_pocket_and_says_so(hub, pocket, tmp_path):
    add_real_pocket(tmp_path / "hub")
    hub.silent, hub.env["HF_HUB_ETAG_TIMEOUT"] = True, "2"
    said = hub.load("")
    assert "in use: Pocket CLIP (1, 384) Pocket CLIP stands in for the default model" in said
    assert all("laion" in path for path in hub.asked if "/resolve/" in path)


def test_with_no_model_at_all_it_says_what_to_do(hub):
    said = hub.load("")
    assert "error: No model could be loaded" in said and "Connect to a network" in said


def test_a_named_model_does_every_job_and_the_default_leaves_two_to_pocket(hub, checkpoint, pocket, tmp_path):
    hub.files = {("school/tiny", file.name): file for file in checkpoint.iterdir()}
    add_real_pocket(tmp_path / "hub")
    assert "drawings: tiny clues: tiny" in hub.load("hf-hub:school/tiny")
    said = hub.load("", default="hf-hub:school/tiny")
    assert "in use: tiny (1, 32) \n" in said and "drawings: Pocket CLIP clues: Pocket CLIP" in said


def test_where_pocket_cannot_be_had_the_default_does_every_job_and_says_so(hub, checkpoint):
    hub.files = {("school/tiny", file.name): file for file in checkpoint.iterdir()}
    said = hub.load("", default="hf-hub:school/tiny")
    assert "tiny also reads the drawings" in said and "answered 403" in said and "drawings: tiny clues: tiny" in said


def test_damaged_weights_are_downloaded_again(hub, checkpoint, tmp_path):
    hub.files = {("school/tiny", file.name): file for file in checkpoint.iterdir()}
    hub.load("hf-hub:school/tiny")
    (weights,) = tmp_path.glob("hub/*/snapshots/*/*.safetensors")
    weights.write_bytes(weights.read_bytes()[:1000])
    assert "in use: tiny" in hub.load("hf-hub:school/tiny")
    assert weights.read_bytes() == (checkpoint / weights.name).read_bytes()


def test_tokenizer_files_that_an_outage_kept_back_are_fetched_next_time(hub, tmp_path):
    repo, file = checkpoints.PRESETS["siglip2"].repo, tmp_path / "file"
    file.write_text("{}")
    names = [checkpoints.WEIGHTS[0], "tokenizer.json"]
    locate = [sys.executable, "-c", "from models import checkpoints; checkpoints.locate('siglip2')"]
    for offered in (names, [*names, *checkpoints.TOKENIZER_EXTRAS]):
        hub.files = {(repo, name): file for name in offered}
        subprocess.run(locate, env=os.environ | hub.env, cwd=Path(__file__).parents[2], check=True)
        assert sorted(each.name for each in tmp_path.glob("hub/*/snapshots/*/*")) == sorted(offered)
