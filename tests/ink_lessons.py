"""A tiny set of drawings and icons, to train the ink tower on for a few steps."""

import json

import numpy as np

from models.maths import unit
from tests.drawings import DRAWINGS

RING = '<circle cx="12" cy="12" r="9" fill="none" stroke="black"/>'
BLOCK = '<rect x="3" y="6" width="18" height="12" fill="#c03030"/>'


def write_sketches(file):
    rows = [
        {"word": word, "drawing": [np.array(stroke).T.tolist() for stroke in strokes]}
        for word, strokes in DRAWINGS.items()
    ]
    file.write_text("\n".join(map(json.dumps, rows)))
    return file


def write_icons(folder, sets):
    for name in sets:
        icons = {"donut": {"body": RING}, "brick": {"body": BLOCK}, "arrow-up": {"body": RING}}
        (folder / name).mkdir(parents=True)
        (folder / name / "icons.json").write_text(json.dumps({"width": 24, "height": 24, "icons": icons}))
    (folder / "noto" / "chars.json").write_text(json.dumps({"1f680": "rocket"}))
    return folder


def random_vectors(texts):
    return unit(np.random.default_rng(0).normal(size=(len(texts), 384)).astype(np.float32))


def write_lessons(folder):
    """Return the files of drawings and of texts, as `gather` would save them for a square and a cross of each kind."""
    square = [[-1, -1, 1, -1], [1, -1, 1, 1], [1, 1, -1, 1], [-1, 1, -1, -1]]
    cross = [[-1, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]]
    names = ["square", "cross"]
    np.savez(
        folder / "segments.npz",
        segments=np.array([square, cross] * 4, dtype=np.float16),
        strokes=np.ones((8, 4), dtype=np.uint8),
        kinds=np.arange(4).repeat(2),
        classes=names * 4,
    )
    np.savez(folder / "names.npz", texts=names, classes=names, vectors=random_vectors(names))
    return folder / "segments.npz", folder / "names.npz"


def tiny_teacher(folder):
    from transformers import Dinov2Config, Dinov2Model

    from models.training.ink.train import Teacher

    config = Dinov2Config(hidden_size=384, num_attention_heads=6, num_hidden_layers=1, image_size=140)
    Dinov2Model(config).save_pretrained(folder / "dino")
    return Teacher(folder / "dino")
