"""The choice of a device. The GPUs here are ones that torch reports but cannot compute on."""

import threading

import pytest
import torch

from models import hardware
from models.errors import ModelUnavailable


@pytest.fixture
def useless_gpu(monkeypatch):
    def no_kernel(*args, **options):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device")

    monkeypatch.delenv("PARLOUR_DEVICE", raising=False)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch, "ones", no_kernel)
    hardware._fault_of.cache_clear()
    yield
    hardware._fault_of.cache_clear()


def test_the_cpu_stands_in_for_a_gpu_that_cannot_compute(useless_gpu, caplog):
    assert hardware.best_device() == "cpu"
    assert "no kernel image" in caplog.text


@pytest.mark.parametrize(("named", "cause"), [("cuda", "no kernel image"), ("gpu", "cpu, cuda, mps")])
def test_a_device_that_is_named_is_never_swapped(useless_gpu, monkeypatch, named, cause):
    monkeypatch.setenv("PARLOUR_DEVICE", named)
    with pytest.raises(ModelUnavailable, match=cause):
        hardware.best_device()


def test_the_cpu_can_be_forced(useless_gpu, monkeypatch, caplog):
    monkeypatch.setenv("PARLOUR_DEVICE", " CPU ")
    assert hardware.best_device() == "cpu" and not caplog.text


@pytest.mark.parametrize(("device", "other_may_work"), [("mps", False), ("cpu", True)])
def test_on_mps_the_models_take_turns(monkeypatch, device, other_may_work):
    monkeypatch.setattr(hardware, "best_device", lambda: device)
    got_in = []

    def other_model():
        got_in.append(hardware._MPS.acquire(blocking=False))
        if got_in[0]:
            hardware._MPS.release()

    with hardware.exclusive():
        other = threading.Thread(target=other_model)
        other.start()
        other.join()
    assert got_in == [other_may_work]
