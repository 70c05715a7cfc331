import os
from concurrent.futures import wait
from functools import wraps

import pytest
from hypothesis import settings

import cli

for name, value in cli.QUIET_THREADS.items():
    os.environ.setdefault(name, value)
if "PYTEST_XDIST_WORKER" in os.environ:
    os.environ.setdefault("OMP_NUM_THREADS", "1")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory, pytestconfig):
    """Tests never touch the user's games. Their embeddings are kept with pytest's cache, for the next run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARLOUR_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("PARLOUR_CACHE", str(pytestconfig.cache.mkdir("embeddings")))
        for name in ("PARLOUR_MODEL", "PARLOUR_CLASSROOM", "PARLOUR_PLACES"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="module", autouse=True)
def _no_task_outlives_its_file():
    """Bots go on learning in the background, where they would meet the patches and logs of the next file's tests."""
    from table.tasks import Task

    started, start = [], Task.__init__

    @wraps(start)
    def start_and_note(task, *arguments, **named):
        start(task, *arguments, **named)
        started.append(task._future)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Task, "__init__", start_and_note)
        yield
        while started:  # A task may start another.
            assert wait([started.pop()], 600).done, "A test left a task that never ends."


@pytest.fixture(scope="session")
def pocket(_own_home):
    from models.loading import load
    from table.storage.home import cache_folder

    return load("pocket", cache_folder())


@pytest.fixture(scope="session")
def simulator(pocket):
    from table.simulation import Simulator

    return Simulator(pocket)


@pytest.fixture(scope="session")
def toy():
    from tests.toys import toy_model

    return toy_model()


@pytest.fixture(scope="session")
def server(tmp_path_factory, _own_home):
    """The real app on the real Pocket CLIP."""
    from bench.harness import Client, Server

    with Server(tmp_path_factory.mktemp("server"), "pocket") as running:
        assert Client(running.port).settled_status()["model"] == "Pocket CLIP"
        yield running


@pytest.fixture(scope="session")
def checkpoint(tmp_path_factory):
    """A folder that holds a tiny open_clip model."""
    import json

    import open_clip
    import torch
    from safetensors.torch import save_file

    config = {
        "embed_dim": 32,
        "vision_cfg": {"image_size": 64, "layers": 2, "width": 64, "patch_size": 16},
        "text_cfg": {"context_length": 77, "vocab_size": 49408, "width": 32, "heads": 2, "layers": 2},
    }
    folder = tmp_path_factory.mktemp("models") / "tiny-clip"
    folder.mkdir()
    torch.manual_seed(0)
    save_file(open_clip.CLIP(**config).state_dict(), folder / "open_clip_model.safetensors")
    (folder / "open_clip_config.json").write_text(json.dumps({"model_cfg": config}))
    return folder
