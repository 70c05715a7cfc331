"""Where a model runs, in which precision, and on how many threads."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache

import torch

from engine.messages import Message
from models.errors import ModelUnavailable

THREADS = torch.get_num_threads()
_DEVICES = ("cpu", "cuda", "mps")
_MPS = threading.RLock()
log = logging.getLogger(__name__)


@cache
def _fault_of(device: str) -> str | None:
    """torch may see a GPU that its build has no kernels for, so a convolution and a product are tried on it."""
    try:
        with _MPS:
            ones = torch.ones(1, 1, 8, 8, device=device)
            (torch.nn.functional.conv2d(ones, ones[..., :3, :3]) @ ones[..., :6, :6]).sum().item()
    except (RuntimeError, AssertionError, ImportError) as error:  # The latter two, for a build without that device.
        cause = str(error).strip().partition("\n")[0][:200].rstrip(".")
        log.warning(Message("model-device-unusable", device=device, cause=cause))
        return cause
    return None


def best_device() -> str:
    """Return the device that `PARLOUR_DEVICE` names, or else a GPU that works, or else the CPU."""
    if named := os.environ.get("PARLOUR_DEVICE", "").strip().lower():
        if named not in _DEVICES:
            raise ModelUnavailable(Message("must-be-one-of", key="PARLOUR_DEVICE", choices=", ".join(_DEVICES)))
        if named != "cpu" and (cause := _fault_of(named)):
            raise ModelUnavailable(Message("model-device-unusable", device=named, cause=cause))
        return named
    gpu = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else None
    return gpu if gpu and not _fault_of(gpu) else "cpu"


@contextmanager
def exclusive() -> Iterator[None]:
    """On Apple's MPS, two threads at work together can abort the process. So all models take turns there."""
    with _MPS if best_device() == "mps" else nullcontext():
        yield


def quick_precision(device: str) -> torch.dtype:
    """Half precision pays only where the hardware has it. Emulated, it is slower than fp32."""
    if device != "cpu":
        return torch.float16
    native = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)() and torch.backends.mkldnn.is_available()
    return torch.bfloat16 if native else torch.float32


@contextmanager
def one_thread() -> Iterator[None]:
    """For many tiny steps. Threads wait for each other at every step, so a browser on one core would stall them all."""
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(THREADS)
