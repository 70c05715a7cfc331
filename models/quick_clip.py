"""A quicker copy of an open_clip model. `HubClip` keeps it only if it agrees with the stock one."""

import copy
from typing import Any

import torch
from open_clip.transformer import ResidualAttentionBlock, Transformer, VisionTransformer
from torch import nn
from torch.nn import functional

from models.packing import packed_linear


class _Block:
    """open_clip's `ResidualAttentionBlock`, on packed layers. The running sum and its norms stay in fp32."""

    def __init__(self, stock: Any, precision: torch.dtype) -> None:
        self.precision, self.heads = precision, stock.attn.num_heads
        self.norms = [(norm.normalized_shape, norm.weight, norm.bias, norm.eps) for norm in (stock.ln_1, stock.ln_2)]
        self.ask = packed_linear(stock.attn.in_proj_weight, stock.attn.in_proj_bias, precision)
        self.widen = packed_linear(stock.mlp.c_fc.weight, stock.mlp.c_fc.bias, precision, stock.mlp.gelu)
        self.mix, self.narrow = (
            packed_linear(scale(layer.weight.T).T, scale(layer.bias), precision)  # Any layer scale is folded in.
            for layer, scale in ((stock.attn.out_proj, stock.ls_1), (stock.mlp.c_proj, stock.ls_2))
        )

    def __call__(self, x: torch.Tensor, mask: torch.Tensor | None, first_only: bool) -> torch.Tensor:
        """Map shape (n, tokens, width) to the same, or to the first token only. It may overwrite `x`."""
        asked = self.ask(torch.layer_norm(x, *self.norms[0]).to(self.precision))
        query, key, value = asked.view(*x.shape[:2], 3, self.heads, -1).permute(2, 0, 3, 1, 4).unbind()
        if first_only:
            x, query = x[:, :1], query[:, :, :1]
        x += self.mix(functional.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2))
        x += self.narrow(self.widen(torch.layer_norm(x, *self.norms[1]).to(self.precision)))
        return x


class _PackedTransformer(nn.Module):
    def __init__(self, stock: Any, precision: torch.dtype, class_token_only: bool) -> None:
        super().__init__()
        self.precision, self.class_token_only = precision, class_token_only
        self.blocks = [_Block(block, precision) for block in stock.resblocks]

    def get_cast_dtype(self) -> torch.dtype:
        return torch.float32

    def forward(self, x: torch.Tensor, attn_mask: torch.Tensor | None = None) -> torch.Tensor:
        mask = attn_mask if attn_mask is None or attn_mask.dtype == torch.bool else attn_mask.to(self.precision)
        x = x.to(torch.float32, copy=True)
        with torch.autocast(x.device.type, enabled=False):
            for block in self.blocks:
                x = block(x, mask, self.class_token_only and block is self.blocks[-1])
        return x


class _PackedPatches(nn.Module):
    """A convolution whose patches do not overlap is one linear layer."""

    def __init__(self, stock: Any, precision: torch.dtype) -> None:
        super().__init__()
        self.precision, self.patch = precision, stock.stride
        self.embed = packed_linear(stock.weight.flatten(1), stock.weight.new_zeros(stock.out_channels), precision)

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        high, wide = self.patch
        patches = pixels.to(self.precision).unfold(2, high, high).unfold(3, wide, wide).permute(0, 2, 3, 1, 4, 5)
        return self.embed(patches.flatten(3)).permute(0, 3, 1, 2)


def _packed(tower: Any, layer: Any, precision: torch.dtype) -> nn.Module | None:
    """Return a stand-in for one of a tower's layers, if it is of a kind that can be packed."""
    sees = type(tower) is VisionTransformer
    if type(layer) is Transformer and all(type(block) is ResidualAttentionBlock for block in layer.resblocks):
        return _PackedTransformer(layer, precision, sees and tower.pool_type == "tok" and tower.attn_pool is None)
    return _PackedPatches(layer, precision) if sees and layer is tower.conv1 else None


def quickened(stock: nn.Module, precision: torch.dtype, pack: bool) -> nn.Module:
    """Return a copy that runs in `precision` under autocast, with whatever can be packed, if asked."""
    stand_ins: dict[int, Any] = {
        id(layer): stand_in
        for tower in stock.modules()
        for layer in tower.children()
        if pack and (stand_in := _packed(tower, layer, precision))
    }
    quick = copy.deepcopy(stock, stand_ins)  # As deepcopy's memo, they take the place of what they stand for.
    for layer in quick.modules():
        if not isinstance(layer, nn.LayerNorm) and layer is not quick:
            layer._apply(lambda value: value.to(precision) if value.is_floating_point() else value, False)
    return quick
