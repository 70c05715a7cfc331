"""Set-up by run.py, with real pip and a mock package index on loopback."""

import os
import socket
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import run


class Index(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A Linux machine with no NVIDIA card, whose pip knows no index."""
    (tmp_path / "pyproject.toml").write_text('[build-system]\nrequires = ["hatchling"]\n')
    venv = tmp_path / ".venv"
    paths = {"ROOT": tmp_path, "VENV": venv, "PYTHON": venv / run.PYTHON.relative_to(run.VENV)}
    for name, path in (paths | {"_LOG": tmp_path / "install.log", "_UNFINISHED": venv / "unfinished"}).items():
        monkeypatch.setattr(run, name, path)
    for name in [name for name in os.environ if name.startswith("PIP_") or name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    for name, value in {"PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "0", "PARLOUR_TORCH_INDEX": ""}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(run.platform, "system", lambda: "Linux")
    monkeypatch.setattr(run, "_has_usable_nvidia_card", lambda: False)
    monkeypatch.setattr(run, "_INDEX_SECONDS", 300)
    return tmp_path


@pytest.fixture
def index(project, monkeypatch):
    """It offers empty CPU builds of torch and torchvision, and nothing else."""
    for name in ("torch", "torchvision"):
        (folder := project / "index" / name).mkdir(parents=True)
        with zipfile.ZipFile(folder / f"{name}-9.0+cpu-py3-none-any.whl", "w") as wheel:
            info = f"{name}-9.0+cpu.dist-info"
            wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 9.0+cpu\n")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", "")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Index, directory=project / "index")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("PARLOUR_TORCH_INDEX", url)
        monkeypatch.setenv("PIP_INDEX_URL", url)
        yield url
        server.shutdown()


@pytest.fixture
def installs(monkeypatch):
    asked = []
    monkeypatch.setattr(run, "_pip", lambda doing, *words: asked.append(words))
    return asked


def test_the_cpu_build_goes_first_and_a_failure_names_its_cause_and_leaves_nothing(index, project, monkeypatch, capfd):
    pip, had = run._pip, []

    def watched(*words):
        had.append(run._packages())
        return pip(*words)

    monkeypatch.setattr(run, "_pip", watched)
    with pytest.raises(SystemExit, match="The package index offers no hatchling for Python"):
        run.install("")
    assert "torch" not in had[0] and {"torch", "torchvision"} <= had[1]
    assert not run.VENV.exists()
    assert "torch-9.0+cpu" in (project / "install.log").read_text()
    assert "Collecting" not in capfd.readouterr().err


def test_a_usable_nvidia_card_gets_the_usual_build(index, installs, monkeypatch):
    monkeypatch.setattr(run, "_has_usable_nvidia_card", lambda: True)
    run._install_cpu_torch()
    assert installs == []


def test_a_filters_own_page_is_no_index(index, project, installs, capsys):
    (project / "index" / "torch" / "index.html").write_text("This site is blocked.")
    run._install_cpu_torch()
    assert installs == [] and "the usual one is installed" in capsys.readouterr().err


def test_set_up_goes_on_when_the_index_is_silent(project, installs, monkeypatch, capsys):
    monkeypatch.setattr(run, "_INDEX_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("PARLOUR_TORCH_INDEX", f"http://127.0.0.1:{silent.getsockname()[1]}")
        run._install_cpu_torch()
    assert installs == [] and "the usual one is installed" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED]", "PIP_CERT"),
        ("ERROR: Failed building wheel for pillow-heif", "pillow-heif has no ready-made build for Python"),
        ("NewConnectionError\nERROR: No matching distribution found for torch", "index cannot be reached"),
        ("ERROR: No matching distribution found for torch", "offers no torch for Python"),
        ("ERROR: Something new", "pip says: ERROR: Something new"),
    ],
)
def test_the_true_cause_is_named(output, cause):
    assert cause in run._cause(output, 1)


def test_an_intel_mac_is_told_that_it_has_no_torch(monkeypatch):
    monkeypatch.setattr(run.platform, "system", lambda: "Darwin")
    monkeypatch.setattr(run.platform, "machine", lambda: "x86_64")
    assert "Intel Macs" in run._cause("ERROR: No matching distribution found for torch", 1)
