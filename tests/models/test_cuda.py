"""On a GPU, the encoders give the CPU's answers. Their weights are random, so nothing is downloaded."""

import json
import string

import numpy as np
import open_clip
import pytest
import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer
from tokenizers.models import BPE

from cards.ink import picture
from models import checkpoints, ink_tower, towers
from models.hub_clip import MIN_COSINE
from models.loading import load
from models.training.ink.train import Lessons, Settings, train
from tests.drawings import DRAWINGS
from tests.ink_lessons import tiny_teacher, write_lessons
from tests.toys import blotches

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")

PICTURES = [blotches(seed, size) for seed, size in enumerate([(60, 90), (600, 900), (901, 333), (20, 20)] * 9)]
LINES = [picture(drawing) for drawing in DRAWINGS.values()]
TEXTS = ["a cat", "fear", "the long way home", "a rather longer clue, with a comma in it", "word " * 200]
INPUTS = {"pictures": PICTURES, "drawings": LINES, "both": [LINES[0], *PICTURES[:3], LINES[1]], "texts": TEXTS}


def on_gpu_and_cpu(name):
    gpu = load(name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("models.hub_clip.quick_precision", lambda device: torch.float32)
        patch.setattr(torch.cuda, "is_available", lambda: False)
        cpu = load(name)
        cpu.embed_images([PICTURES[0], LINES[0]])  # Pocket CLIP picks each tower's device at its first picture.
    return gpu, cpu


@pytest.fixture(scope="module")
def random_clip(tmp_path_factory):
    folder, config = tmp_path_factory.mktemp("clip"), open_clip.get_model_config("ViT-B-32")
    torch.manual_seed(0)
    save_file(open_clip.CLIP(**config).state_dict(), folder / checkpoints.WEIGHTS[0])
    (folder / checkpoints.CONFIG).write_text(json.dumps({"model_cfg": config}))
    return on_gpu_and_cpu(f"local-dir:{folder}")


@pytest.fixture(scope="module")
def random_pocket(tmp_path_factory):
    """DINOv2-small and MiniLM in their real shapes, but for a vocabulary of single letters."""
    from transformers import BertConfig, BertModel, Dinov2Config, Dinov2Model

    photo, text = tmp_path_factory.mktemp("photo"), tmp_path_factory.mktemp("text")
    letters = {letter: place for place, letter in enumerate(string.printable)}
    torch.manual_seed(0)
    Dinov2Model(Dinov2Config(hidden_size=384, num_attention_heads=6, image_size=518)).save_pretrained(photo)
    BertModel(BertConfig(vocab_size=len(letters), hidden_size=384, intermediate_size=1536)).save_pretrained(text)
    Tokenizer(BPE(letters, [])).save(str(text / "tokenizer.json"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(towers.Source, "fetch", lambda source, progress: photo if source is towers.PHOTO else text)
        return on_gpu_and_cpu("pocket")


def test_a_hub_model_picks_the_gpu_and_keeps_its_short_cuts(random_clip):
    gpu, cpu = (model.encoder for model in random_clip)
    assert (gpu.device, cpu.device) == ("cuda", "cpu")
    assert (gpu.precision, gpu.trims, gpu.packed) == (torch.float16, True, True)


def test_pockets_pretrained_towers_pick_the_gpu(random_pocket):
    for model, device in zip(random_pocket, ("cuda", "cpu"), strict=True):
        weights = [*model.encoder._photo.net.parameters(), *model.encoder._text.net.weights.values()]
        assert {each.device.type for each in weights} == {device}


@pytest.mark.parametrize("kind", INPUTS)
@pytest.mark.parametrize("models", ["random_clip", "random_pocket"])
def test_the_gpu_agrees_with_the_cpu_alone_in_batches_and_on_the_queues_thread(request, models, kind):
    gpu, cpu = request.getfixturevalue(models)
    items, method = INPUTS[kind], "embed_texts" if kind == "texts" else "embed_images"
    direct, queued, exact = getattr(gpu.encoder, method), getattr(gpu, method), getattr(cpu, method)(items)
    for rows in (np.concatenate([direct([item]) for item in items]), direct(items), queued(items)):
        assert (rows.dtype, rows.shape) == (np.float32, exact.shape)
        assert np.allclose(np.linalg.norm(rows, axis=1), 1, atol=1e-5)
        cosines = rows @ exact.T
        assert cosines.diagonal().min() >= MIN_COSINE
        assert cosines.argmax(axis=1).tolist() == list(range(len(items)))  # Random weights make all rows rather alike.


def test_the_ink_tower_trains_compiled_and_in_bf16(tmp_path):
    torch.manual_seed(0)
    lessons, teacher = Lessons(*write_lessons(tmp_path), "cuda"), tiny_teacher(tmp_path)
    assert np.isfinite(train(teacher, lessons, Settings(20, 6e-5, sizes=(8, 2, 2, 2)))).all()
    losses = train(ink_tower.InkTower(), lessons, Settings(30, 3e-3, sizes=(8, 2, 2, 2)), teacher)
    assert losses[-1] < losses[0] - 10
