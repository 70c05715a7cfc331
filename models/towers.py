"""Pocket CLIP's two pretrained towers, locked and pinned to the revisions that its heads were trained on."""

import json
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from safetensors import safe_open
from tokenizers import Tokenizer

from models import hub
from models.bert import Bert
from models.hardware import one_thread

PATCH = 14
PHOTO_SIDE = 224
MAX_TOKENS = 128
FEW_TOKENS = 32
"""Up to here, a second thread gains nothing."""
MEAN, STD = torch.tensor([0.485, 0.456, 0.406]), torch.tensor([0.229, 0.224, 0.225])


@dataclass(frozen=True)
class Source:
    repo: str
    revision: str
    files: tuple[str, ...]

    def fetch(self, progress: hub.Progress = hub.quiet) -> Path:
        """Return the folder that holds the files."""
        return [hub.fetch(self.repo, [name], progress, self.revision) for name in self.files][0].parent


PHOTO = Source(
    "facebook/dinov2-small", "ed25f3a31f01632728cabb09d1542f84ab7b0056", ("config.json", "model.safetensors")
)
TEXT = Source(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    ("config.json", "tokenizer.json", "model.safetensors"),
)


def check_files(folder: Path) -> None:
    """Raise if a tower's configuration is no JSON, or its weights are cut short."""
    json.loads((folder / "config.json").read_bytes())
    with safe_open(folder / "model.safetensors", "pt"):
        pass


def _dino(folder: Path, device: str) -> torch.nn.Module:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    return transformers.Dinov2Model.from_pretrained(folder, use_safetensors=True).eval().to(device)


def in_patches(image: Image.Image, side: int = PHOTO_SIDE) -> Image.Image:
    """Resize a picture, uncropped, to whole patches that cover about `side` by `side` pixels."""
    shape = np.clip(image.width / image.height, 0.25, 4) ** 0.5
    across, down = (round(side / PATCH * stretch) * PATCH for stretch in (shape, 1 / shape))
    return image.resize((across, down), Image.Resampling.BICUBIC)


class PhotoTower:
    """DINOv2. Maps RGB pictures of one size to shape (n, 768): the class token, then the mean patch."""

    def __init__(self, folder: Path, device: str = "cpu") -> None:
        self.net, self.device = _dino(folder, device), device

    @torch.no_grad()
    def __call__(self, images: Sequence[Image.Image]) -> torch.Tensor:
        pixels = (torch.from_numpy(np.stack([np.asarray(image) for image in images])) / 255 - MEAN) / STD
        tokens = self.net(pixels.permute(0, 3, 1, 2).to(self.device)).last_hidden_state
        return torch.cat([tokens[:, 0], tokens[:, 1:].mean(dim=1)], dim=1).cpu()


class TextTower:
    """Multilingual MiniLM. Maps texts to shape (n, 384): the mean token."""

    def __init__(self, folder: Path, device: str = "cpu") -> None:
        self.net, self.device = Bert(folder, device), device
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(MAX_TOKENS)

    @torch.no_grad()
    def __call__(self, texts: Sequence[str]) -> torch.Tensor:
        """Texts are read in lower case, so that "Fear" and "fear" are one clue."""
        rows = [torch.tensor(self.tokenizer.encode(text.lower()).ids) for text in texts]
        ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True).to(self.device)
        mask = (torch.arange(ids.shape[1]) < torch.tensor([len(row) for row in rows])[:, None]).to(self.device)
        with one_thread() if ids.numel() <= FEW_TOKENS else nullcontext():
            tokens = self.net(ids, mask)
        return ((tokens * mask[..., None]).sum(dim=1) / mask.sum(dim=1, keepdim=True)).cpu()
