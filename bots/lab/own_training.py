"""Contrastive training in miniature: two new layers, private to one student, on top of the locked model."""

from dataclasses import dataclass

import numpy as np

from models.maths import softmax, unit

WIDTH = 16
STEPS = 60
RATE = 0.008
"""The length of each step. Steps as long as the slope is steep would be over before anyone had seen them."""
SCALE = 3.0
"""Low, so that the loss goes on falling until the diagonal is bright."""


@dataclass(frozen=True)
class Trained:
    picture_layer: np.ndarray
    picture_mean: np.ndarray
    words: np.ndarray
    """The words as the trained text layer places them, shape (words, 16)."""
    matrices: np.ndarray
    """Each step's cosines of drawings against words, shape (steps + 1, drawings, words)."""
    losses: np.ndarray

    def odds(self, picture: np.ndarray) -> np.ndarray:
        return softmax(SCALE * self.words @ unit(unit(picture - self.picture_mean) @ self.picture_layer))


def _back_through_unit(gradient: np.ndarray, raw: np.ndarray) -> np.ndarray:
    length = np.maximum(np.linalg.norm(raw, axis=1, keepdims=True), 1e-6)
    return (gradient - unit(raw) * (gradient * unit(raw)).sum(axis=1, keepdims=True)) / length


def train(pictures: np.ndarray, labels: list[int], words: np.ndarray, seed: int = 0) -> Trained:
    """Both layers start at random. CLIP's loss pulls each drawing to its word, and each word to its drawings."""
    rng, mean = np.random.default_rng(seed), pictures.mean(axis=0)
    pictures, words = unit(pictures - mean), unit(words - words.mean(axis=0))
    layers = rng.normal(0, 1, (2, pictures.shape[1], WIDTH)) / 12
    right = np.eye(len(words))[labels]
    by_drawing, by_word = right / len(right), right / right.sum(axis=0) / len(words)
    matrices, losses = [], []
    for step in range(STEPS + 1):
        raw_pictures, raw_words = pictures @ layers[0], words @ layers[1]
        cosines = unit(raw_pictures) @ unit(raw_words).T
        across, down = softmax(SCALE * cosines, axis=1), softmax(SCALE * cosines, axis=0)
        matrices.append(cosines)
        losses.append(-(by_drawing * np.log(across) + by_word * np.log(down)).sum() / 2)
        if step < STEPS:
            slope = SCALE * (across / len(right) - by_drawing + down / len(words) - by_word) / 2
            gradient = np.stack(
                [
                    pictures.T @ _back_through_unit(slope @ unit(raw_words), raw_pictures),
                    words.T @ _back_through_unit(slope.T @ unit(raw_pictures), raw_words),
                ]
            )
            layers -= RATE * gradient / max(np.linalg.norm(gradient), 1e-12)
    return Trained(layers[0], mean, unit(raw_words), np.array(matrices), np.array(losses))
