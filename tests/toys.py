"""Small stand-ins for unit tests. Claims about skill are tested on the real Pocket CLIP instead."""

import io
import zlib

import numpy as np
from PIL import Image

from cards.pictures import flattened
from models.encoder import Tokens
from models.maths import unit
from models.model import Model

WIDTH = 48


class ToyEncoder:
    """A text is a bag of words, and a picture is its 4 by 4 thumbnail."""

    title, fingerprint, scale, multilingual, sketch_captions = "Toy", "toy", 20.0, False, ("{}",)

    def __init__(self):
        self.images_seen = self.texts_seen = 0

    def embed_texts(self, texts):
        self.texts_seen += len(texts)
        words = [text.lower().split() or [""] for text in texts]
        rows = [
            sum(np.random.default_rng(zlib.crc32(word.encode())).normal(size=WIDTH) for word in each) for each in words
        ]
        return unit(np.array(rows, dtype=np.float32))

    def embed_images(self, images):
        self.images_seen += len(images)
        rows = np.stack([np.asarray(flattened(image).resize((4, 4)), dtype=np.float32).ravel() for image in images])
        return unit(rows - rows.mean(axis=1, keepdims=True) + 0.01)

    def tokens(self, text):
        return Tokens(tuple(text.split()[:20]), len(text.split()) > 20)

    def fed(self, image):
        return flattened(image).resize((32, 32)), 8


def toy_model(cache=None):
    return Model(ToyEncoder(), cache)


def blotches(seed, size=(60, 90)):
    pixels = np.random.default_rng(seed).integers(0, 256, (6, 4, 3), dtype=np.uint8)
    return Image.fromarray(pixels).resize(size, Image.Resampling.NEAREST)


def encoded(image, kind="PNG", **options):
    out = io.BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def picture_folder(folder, count):
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        blotches(number).save(folder / f"picture {number}.png")
    return folder
