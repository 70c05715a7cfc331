"""Linear layers whose weights are laid out once, as the CPU's kernels want them, instead of at every call.

For one clue or one picture, that rearranging costs as much as the arithmetic.
"""

from collections.abc import Callable

import torch
from torch.nn import functional

Layer = Callable[[torch.Tensor], torch.Tensor]

USUAL_ROWS = 64
"""oneDNN picks a layout for this many tokens. Any other number works too."""


def _unchanged(x: torch.Tensor) -> torch.Tensor:
    return x


def packed_linear(weight: torch.Tensor, bias: torch.Tensor, precision: torch.dtype, then: Layer = _unchanged) -> Layer:
    """Return the layer, followed by `then`, for inputs in `precision`. It rounds the weights to 16 bits."""
    weight, bias, on_cpu = weight.to(precision).contiguous(), bias.to(precision), weight.device.type == "cpu"
    if on_cpu and precision == torch.bfloat16 and torch.backends.mkldnn.is_available():
        blocked = torch.ops.mkldnn._reorder_linear_weight(weight, USUAL_ROWS)
        linear = torch.ops.mkldnn._linear_pointwise.default
        if isinstance(then, torch.nn.GELU):
            kind = then.approximate
            return lambda x: linear(x, blocked, bias, "gelu", [], kind)
        return lambda x: then(linear(x, blocked, bias, "none", [], ""))
    if on_cpu and precision == torch.float32 and "fbgemm" in torch.backends.quantized.supported_engines:
        halved = torch.ops.quantized.linear_prepack_fp16(weight, bias)  # Half the memory to read; the sums stay fp32.
        return lambda x: then(torch.ops.quantized.linear_dynamic_fp16(x, halved))
    return lambda x: then(functional.linear(x, weight, bias))
