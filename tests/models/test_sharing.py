"""The cache and the queue through which everyone shares a model."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from models import batching
from models.batching import BatchQueue, Job
from models.errors import Outdated
from models.model import Model
from tests.toys import ToyEncoder, blotches, toy_model


def test_a_text_or_picture_is_embedded_once_even_across_starts(tmp_path):
    first, second = toy_model(tmp_path), toy_model(tmp_path)
    rows = first.embed_texts(["b b", "a", "b b"]), first.embed_stored(["digest"], lambda digest: blotches(1))
    assert np.array_equal(rows[0], ToyEncoder().embed_texts(["b b", "a", "b b"]))
    assert np.array_equal(second.embed_texts(["b b", "a", "b b"]), rows[0])
    assert np.array_equal(second.embed_stored(["digest"], pytest.fail), rows[1])
    second.embed_images([blotches(2)]), second.embed_images([blotches(2)])
    assert (first.encoder.texts_seen, second.encoder.texts_seen, second.encoder.images_seen) == (2, 0, 1)


def test_another_model_or_preprocessing_has_its_own_cache(tmp_path):
    toy_model(tmp_path).embed_texts(["a"])
    other = ToyEncoder()
    other.fingerprint = "toy, padded"
    Model(other, tmp_path).embed_texts(["a"])
    assert other.texts_seen == 1


@pytest.mark.parametrize("damage", ["file", "row", "folder"])
def test_a_damaged_cache_changes_no_result(tmp_path, damage):
    first = toy_model(tmp_path / "cache")
    right = first.embed_texts(["a cat"])
    first.disk._db.close()
    if damage == "row":
        with sqlite3.connect(first.disk.file) as db:
            db.execute("UPDATE embeddings SET row = zeroblob(192)")
    else:
        first.disk.file.write_bytes(b"rubbish" * 999)
    second = toy_model(first.disk.file if damage == "folder" else tmp_path / "cache")
    assert np.array_equal(second.embed_texts(["a cat"]), right)
    assert damage == "row" or "cache" in second.disk.trouble


@pytest.fixture
def held():
    """A queue whose model is busy until released, and the batches that it then runs."""
    queue, batches, started, release = BatchQueue(), [], threading.Event(), threading.Event()

    def tower(items):
        batches.append(list(items))
        return np.array([1 / item for item in items])

    queue.submit(Job(lambda items: started.set() or release.wait() and np.zeros(1), [0]))
    started.wait()
    return queue, tower, batches, release


def test_moves_in_play_are_batched_and_go_before_a_lab_job(held):
    queue, tower, batches, release = held
    jobs = [queue.submit(job) for job in (Job(tower, [1], patient=True), Job(tower, [2, 4]), Job(tower, [5]))]
    release.set()
    assert [job.rows.result().tolist() for job in jobs] == [[1], [0.5, 0.25], [0.2]]
    assert batches == [[2, 4, 5], [1]]


def test_an_outdated_sketch_is_dropped(held):
    queue, tower, batches, release = held
    old, other, new = (queue.submit(Job(tower, [item], pen=pen)) for item, pen in ((1, "a"), (2, "b"), (4, "a")))
    release.set()
    with pytest.raises(Outdated):
        old.rows.result()
    assert (other.rows.result(), new.rows.result(), batches) == (0.5, 0.25, [[2, 4]])


def test_one_players_bad_job_fails_alone(held):
    queue, tower, _, release = held
    bad, good = queue.submit(Job(tower, [0])), queue.submit(Job(tower, [2]))
    release.set()
    assert good.rows.result() == 0.5 and isinstance(bad.rows.exception(), ZeroDivisionError)


def test_long_jobs_take_smaller_slices_once_someone_plays(monkeypatch):
    model, sizes = toy_model(), []
    tower = model.encoder.embed_texts
    model.encoder.embed_texts = lambda texts: sizes.append(len(texts)) or tower(texts)
    monkeypatch.setattr(batching, "time", SimpleNamespace(monotonic=lambda: sum(sizes) / 64))
    model.patiently().embed_texts([f"before {number}" for number in range(200)])
    assert max(sizes) == 38
    model.embed_texts(["a move"])
    sizes.clear()
    model.patiently().embed_texts([f"after {number}" for number in range(200)])
    assert max(sizes) == 9


def test_a_class_that_asks_for_the_same_rows_at_once_has_them_worked_out_once():
    model, embedded = toy_model(), []
    embed = model.encoder.embed_texts
    model.encoder.embed_texts = lambda texts: embedded.extend(texts) or embed(texts)
    with ThreadPoolExecutor(20) as pool:
        rows = list(pool.map(lambda _: model.patiently().embed_texts(["a", "b", "c"]), range(20)))
    assert sorted(embedded) == ["a", "b", "c"] and all((each == rows[0]).all() for each in rows)
