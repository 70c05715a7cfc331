"""Small array helpers for everything that compares embeddings."""

import numpy as np


def unit(rows: np.ndarray) -> np.ndarray:
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)


def standardised(scores: np.ndarray, axis: int = -1) -> np.ndarray:
    """Return scores in standard deviations from their mean, which puts every model on one scale."""
    return (scores - scores.mean(axis, keepdims=True)) / np.maximum(scores.std(axis, keepdims=True), 1e-6)


def softmax(scores: np.ndarray, axis: int = -1) -> np.ndarray:
    weights = np.exp(scores - scores.max(axis, keepdims=True))
    return weights / weights.sum(axis, keepdims=True)
