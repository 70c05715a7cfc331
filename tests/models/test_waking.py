"""A hub model that has loaded before answers from its cache while it wakes."""

import os
import shutil
import threading

import numpy as np
import pytest

from cards.decks import our_deck
from models import checkpoints, loading
from models.errors import ModelUnavailable
from models.hub_clip import HubClip
from models.model import Model
from models.waking import Traits, WakingEncoder
from table import snapshots
from table.parlour import Parlour
from table.player import OWNER
from table.setup import Options
from table.tasks import NotReady


@pytest.fixture
def folder(checkpoint, tmp_path):
    return shutil.copytree(checkpoint, tmp_path / "model")


@pytest.fixture
def start(folder, tmp_path):
    return lambda: loading.load_soon(f"local-dir:{folder}", tmp_path / "cache")


def test_the_second_start_loads_only_when_something_new_is_asked(start, monkeypatch):
    first, loads, load = start(), [], HubClip.load
    known = first.embed_texts(["a known clue"])
    monkeypatch.setattr(HubClip, "load", lambda checkpoint: loads.append(1) or load(checkpoint))
    second = start()
    assert np.array_equal(second.embed_texts(["a known clue"]), known) and not loads
    assert (second.title, second.encoder.scale) == (first.title, first.encoder.scale)
    assert np.allclose(second.embed_texts(["a new clue"]), first.encoder.embed_texts(["a new clue"]))
    assert second.encoder.tokens("a cat").pieces == ("a", "cat") and loads == [1]


def test_changed_weights_or_damaged_notes_mean_loading_first(start, folder, tmp_path):
    start()
    os.utime(folder / checkpoints.WEIGHTS[0], (1, 1))
    assert isinstance(start().encoder, HubClip) and isinstance(start().encoder, WakingEncoder)
    next((tmp_path / "cache").glob("traits-*")).write_text('{"title": 3')
    assert isinstance(start().encoder, HubClip)


def test_a_model_that_fails_to_wake_says_why_and_is_loaded_first_next_time(start, folder):
    start()
    waking = start()
    (folder / checkpoints.WEIGHTS[0]).write_bytes(b"damaged")
    for _ in range(2):
        with pytest.raises(ModelUnavailable, match="cannot be loaded"):
            waking.embed_texts(["a new clue"])
    with pytest.raises(ModelUnavailable, match="cannot be loaded"):
        start()


def test_dixit_begins_while_the_model_wakes_and_pictomania_waits(toy, tmp_path):
    may_wake, real = threading.Event(), toy.encoder
    traits = Traits(real.title, real.fingerprint, real.scale, real.multilingual, real.sketch_captions)
    Parlour(tmp_path, None, None, load=lambda *_: Model(real, tmp_path)).brains.knowledge(our_deck(), None)
    waking = Model(WakingEncoder(traits, lambda: may_wake.wait(900) and real), tmp_path)
    parlour = Parlour(tmp_path, None, None, load=lambda *_: waking)
    parlour.brains.knowledge(our_deck(), 600)
    owner = parlour.player(OWNER)
    dixit, drawing = (parlour.sitting(owner, parlour.start(owner, Options(game))) for game in ("dixit", "pictomania"))
    dixit.exchange(parlour.brains, [])
    assert snapshots.snapshot(dixit, parlour.brains, -1)["phase"] == "add"
    with pytest.raises(NotReady):
        drawing.exchange(parlour.brains, [])
    with pytest.raises(NotReady):
        dixit.exchange(parlour.brains, [{"stage": "1:tell", "do": "tell", "clue": "a new clue", "card": 0}])
    may_wake.set()
    assert parlour.brains.awake_model(600) is waking and drawing.exchange(parlour.brains, []) == []
