"""Where a model runs, in which precision, and on how many threads."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

THREADS = torch.get_num_threads()


def best_device() -> str:
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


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
