"""Where a model runs, and in which precision."""

import torch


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
