"""The open_clip path, end to end, on a tiny checkpoint that the tests build."""

import pickle
import shutil

import numpy as np
import open_clip
import pytest
import torch
from PIL import Image

from models import checkpoints, hub_clip
from models.errors import ModelUnavailable
from models.hub_clip import HubClip
from models.loading import load
from models.maths import unit
from models.notices import notice
from tests.toys import blotches

TEXTS = ["a cat", "a rather longer clue, with a comma in it", "word " * 200]


@pytest.fixture(scope="module")
def stock(checkpoint):
    return open_clip.create_model(f"local-dir:{checkpoint}").eval(), open_clip.get_tokenizer(f"local-dir:{checkpoint}")


@pytest.fixture(scope="module")
def encoder(checkpoint):
    return load(f"local-dir:{checkpoint}").encoder


def test_trimmed_texts_embed_as_the_stock_model_does(encoder, stock):
    model, tokenizer = stock
    assert encoder.trims
    for text in TEXTS:
        exact = unit(model.encode_text(tokenizer([text])).detach().numpy())
        assert (encoder.embed_texts([text]) @ exact.T).item() > 0.999


def test_a_card_is_padded_and_never_cropped(encoder):
    card = Image.new("RGB", (60, 90), "blue")
    card.paste("red", (0, 0, 60, 8))
    assert encoder.fed(card)[0].getpixel((32, 1)) == (255, 0, 0)
    assert encoder.fed(Image.new("RGBA", (9, 9)))[0].getpixel((32, 32)) == (255, 255, 255)
    assert np.allclose(np.linalg.norm(encoder.embed_images([card, blotches(1).convert("L")]), axis=1), 1)


@pytest.mark.parametrize(("least", "kept"), [(0.99, torch.bfloat16), (1.01, torch.float32)])
def test_half_precision_is_kept_only_if_it_agrees_with_fp32(stock, encoder, monkeypatch, least, kept):
    monkeypatch.setattr(hub_clip, "MIN_COSINE", least)
    quick = HubClip(*stock, "tiny", "tiny", torch.bfloat16)
    assert quick.precision == kept
    assert (quick.embed_images([blotches(1)]) @ encoder.embed_images([blotches(1)]).T).item() > 0.99


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TEXTS[2], "first 75 word pieces"),
        ("???", "no words"),
        ("孤獨", "mostly English"),
        ("el que ríe último", "mostly English"),
    ],
)
def test_a_clue_that_cannot_be_read_gets_a_notice(encoder, text, words):
    assert words in notice(encoder, text)
    assert notice(encoder, "The café at the end of the world!") is None


def test_a_folder_without_weights_never_gives_random_ones(checkpoint, tmp_path):
    shutil.copy(checkpoint / checkpoints.CONFIG, tmp_path)
    with pytest.raises(ModelUnavailable, match="must hold"):
        load(f"local-dir:{tmp_path}")


def test_damaged_weights_in_a_folder_are_named(checkpoint, tmp_path):
    folder = shutil.copytree(checkpoint, tmp_path / "half")
    weights = folder / checkpoints.WEIGHTS[0]
    weights.write_bytes(weights.read_bytes()[:5000])
    with pytest.raises(ModelUnavailable, match="cannot be loaded.*safetensors, which may be damaged"):
        load(f"local-dir:{folder}")


def test_weights_load_without_running_code(checkpoint, tmp_path):
    class Touch:
        def __reduce__(self):
            return (tmp_path / "ran").touch, ()

    shutil.copy(checkpoint / checkpoints.CONFIG, tmp_path)
    (tmp_path / checkpoints.WEIGHTS[1]).write_bytes(pickle.dumps(Touch(), 2))
    with pytest.raises(ModelUnavailable):
        load(f"local-dir:{tmp_path}")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("preset", checkpoints.PRESETS.values(), ids=list(checkpoints.PRESETS))
def test_a_preset_agrees_with_open_clips_own_table(preset):
    published, config = (
        open_clip.get_pretrained_cfg(preset.architecture, preset.tag),
        open_clip.get_model_config(preset.architecture),
    )
    assert published["hf_hub"] == f"{preset.repo}/"
    assert published.get("quick_gelu", False) == config.get("quick_gelu", False)
    assert config["text_cfg"].get("hf_tokenizer_name") == (preset.repo if preset.own_tokenizer else None)
    assert checkpoints.preset_named(f"{preset.architecture}/{preset.tag}") is preset


@pytest.mark.parametrize("name", ["hf-hub:https://huggingface.co/owner/name", "hf-hub:", "hf-hub:owner/a name"])
def test_a_mistyped_hub_name_says_how_to_write_one(name):
    with pytest.raises(ModelUnavailable, match="Write hf-hub:OWNER/NAME"):
        load(name)


def test_a_mistyped_home_folder_is_only_a_missing_folder():
    with pytest.raises(ModelUnavailable, match="must hold"):
        load("local-dir:~Models/clip")
