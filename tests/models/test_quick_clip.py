"""The short cuts give the stock model's answers, for every shape of model, or are dropped."""

import numpy as np
import open_clip
import pytest
import torch
from PIL import Image, ImageOps

from models import quick_clip
from models.hub_clip import HubClip
from models.maths import unit
from tests.toys import blotches

TEXTS = ["a cat", "a rather longer clue, with a comma in it"]
VISION = {"image_size": 64, "layers": 2, "width": 64, "head_width": 16, "patch_size": 16}
TEXT = {"width": 32, "heads": 2, "layers": 2}
TIMM = {"image_size": 64, "timm_model_name": "test_vit", "timm_pool": "token", "timm_proj": "linear"}
SHAPES = {
    "plain": lambda: open_clip.CLIP(32, VISION, TEXT),
    "quick gelu": lambda: open_clip.CLIP(32, VISION, TEXT, quick_gelu=True),
    "layer scale, mean pool": lambda: open_clip.CLIP(32, VISION | {"ls_init_value": 0.3, "pool_type": "avg"}, TEXT),
    "custom blocks": lambda: open_clip.CLIP(32, VISION | {"qk_norm": True}, TEXT),
    "like SigLIP": lambda: open_clip.CustomTextCLIP(32, TIMM, TEXT | {"no_causal_mask": True, "pool_type": "last"}),
}


@pytest.fixture(autouse=True)
def _on_the_cpu(monkeypatch):
    """These short cuts are the CPU's. test_cuda.py has the GPU's."""
    monkeypatch.setattr("models.hub_clip.best_device", lambda: "cpu")


def tiny(shape="plain"):
    torch.manual_seed(0)
    model = SHAPES[shape]().eval().requires_grad_(False)
    for weights in model.parameters():
        weights += 0.05 * torch.randn_like(weights)  # Biases start at zero, which would hide a lost one.
    model.visual.preprocess_cfg = {"size": 64, "mean": (0.5,) * 3, "std": (0.5,) * 3}
    return model


def cosines_with_stock(model, encoder):
    pictures = [blotches(seed).convert("RGB").resize((64, 64)) for seed in range(3)]
    pixels = torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2) / 127.5 - 1
    exact = torch.cat([model.encode_image(pixels), model.encode_text(open_clip.tokenize(TEXTS))])
    return (unit(exact.numpy()) * np.concatenate([encoder.embed_images(pictures), encoder.embed_texts(TEXTS)])).sum(1)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("precision", "least"), [(torch.float32, 0.99999), (torch.bfloat16, 0.999)])
def test_a_quickened_model_agrees_with_the_stock_one(shape, precision, least):
    model = tiny(shape)
    encoder = HubClip(model, open_clip.SimpleTokenizer(), "tiny", "tiny", precision)
    assert encoder.precision == precision
    assert encoder.packed or precision != torch.float32  # Not every CPU can pack bf16.
    assert cosines_with_stock(model, encoder).min() > least


def no_kernel(*arguments):
    raise RuntimeError("No such kernel.")


def wrong_answers(weight, *arguments):
    return lambda x: x.new_ones(*x.shape[:-1], len(weight)).cumsum(-1)


@pytest.mark.parametrize("packed_linear", [no_kernel, wrong_answers])
def test_packing_that_fails_or_disagrees_is_dropped(monkeypatch, packed_linear):
    monkeypatch.setattr(quick_clip, "packed_linear", packed_linear)
    model = tiny()
    encoder = HubClip(model, open_clip.SimpleTokenizer(), "tiny", "tiny", torch.float32)
    assert not encoder.packed
    assert cosines_with_stock(model, encoder).min() > 0.99999


@pytest.mark.parametrize("size", [(600, 900), (901, 333), (20, 20), (64, 64)])
def test_padding_gives_pillows_pixels(size):
    picture = blotches(1).convert("RGB").resize(size)
    fed, patch = HubClip(tiny(), open_clip.SimpleTokenizer(), "tiny", "tiny").fed(picture)
    expected = ImageOps.pad(picture, (64, 64), Image.Resampling.BICUBIC, color="white")
    assert patch == 16
    assert np.abs(np.asarray(fed, int) - np.asarray(expected, int)).max() <= 2


def test_a_picture_one_pixel_high_is_still_fed():
    encoder = HubClip(tiny(), open_clip.SimpleTokenizer(), "tiny", "tiny")
    assert encoder.fed(Image.new("RGB", (900, 1), "red"))[0].getpixel((32, 32)) == (255, 0, 0)
