"""BERT's forward pass. Importing transformers for it would add three seconds to every start."""

import json
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch.nn import functional


def _padded(tokens: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    if len(tokens) == mask.numel():
        return tokens.unflatten(0, mask.shape)
    rows = tokens.new_zeros((*mask.shape, tokens.shape[-1]))
    rows[mask] = tokens
    return rows


class Bert:
    def __init__(self, folder: Path, device: str) -> None:
        self.config = json.loads((folder / "config.json").read_text("utf-8"))
        self.weights = load_file(folder / "model.safetensors", device)

    def _linear(self, name: str, x: torch.Tensor) -> torch.Tensor:
        return functional.linear(x, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def _norm(self, name: str, x: torch.Tensor) -> torch.Tensor:
        weight, bias = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, weight.shape, weight, bias, self.config["layer_norm_eps"])

    def _layer(self, name: str, x: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """`x` has a row for each real token. Only attention needs the padding, which is a third of a batch of clues."""
        heads = self.config["num_attention_heads"]
        query, key, value = (
            _padded(self._linear(f"{name}.attention.self.{part}", x), mask).unflatten(-1, (heads, -1)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        mixed = functional.scaled_dot_product_attention(query, key, value, mask[:, None, None])
        mixed = mixed.transpose(1, 2)[mask].flatten(1)
        x = self._norm(f"{name}.attention.output", x + self._linear(f"{name}.attention.output.dense", mixed))
        wide = functional.gelu(self._linear(f"{name}.intermediate.dense", x))
        return self._norm(f"{name}.output", x + self._linear(f"{name}.output.dense", wide))

    def __call__(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """Map token ids, shape (n, length), to shape (n, length, width). `mask` is false on padding."""
        word, position, kind = (
            self.weights[f"embeddings.{table}_embeddings.weight"] for table in ("word", "position", "token_type")
        )
        x = self._norm("embeddings", (word[ids] + position[: ids.shape[1]] + kind[0])[mask])
        for layer in range(self.config["num_hidden_layers"]):
            x = self._layer(f"encoder.layer.{layer}", x, mask)
        return _padded(x, mask)
