"""Our ViT-B-32 encoder against stock open_clip. Speed does not depend on the weights, so they stay random."""

import copy
import time
from collections.abc import Callable

import numpy as np
import open_clip
import torch

from bench.figures import Figures
from cards.decks import our_deck
from models.hub_clip import HubClip
from models.maths import unit

ARCHITECTURE = "ViT-B-32"
CLUES = ("the long way home", "loneliness", "against all odds", "once upon a time", "it followed me here")
REPEATS = 60


def _median_ms(*runs: Callable[[int], object]) -> list[float]:
    """Take turns, so that a busy moment falls on both alike."""
    times = np.zeros((REPEATS, len(runs)))
    for repeat, place in np.ndindex(times.shape):
        began = time.perf_counter()
        runs[place](repeat)
        times[repeat, place] = 1000 * (time.perf_counter() - began)
    return list(np.median(times, axis=0).round(1).tolist())


@torch.no_grad()
def _against_stock(precision: torch.dtype | None) -> Figures:
    torch.manual_seed(0)
    stock, _, preprocess = open_clip.create_model_and_transforms(ARCHITECTURE)
    tokenizer = open_clip.get_tokenizer(ARCHITECTURE)
    ours = HubClip(copy.deepcopy(stock.eval()), tokenizer, ARCHITECTURE, "timing only", precision)
    cards = [card.open() for card in our_deck().cards[: len(CLUES)]]
    stock_image, our_image = _median_ms(
        lambda turn: stock.encode_image(preprocess(cards[turn % len(cards)])[None]),
        lambda turn: ours.embed_images([cards[turn % len(cards)]]),
    )
    stock_text, our_text = _median_ms(
        lambda turn: stock.encode_text(tokenizer([CLUES[turn % len(CLUES)]])),
        lambda turn: ours.embed_texts([CLUES[turn % len(CLUES)]]),
    )
    padded = torch.stack([preprocess(ours.fed(card)[0]) for card in cards])  # The same pixels for both.
    exact = unit(torch.cat([stock.encode_image(padded), stock.encode_text(tokenizer(list(CLUES)))]).numpy())
    quick = np.concatenate([ours.embed_images(cards), ours.embed_texts(CLUES)])
    return {
        "device": ours.device,
        "precision": str(ours.precision).removeprefix("torch."),
        "image_ms": our_image,
        "baseline_image_ms": stock_image,
        "image_speedup": round(stock_image / our_image, 2),
        "text_ms": our_text,
        "baseline_text_ms": stock_text,
        "text_speedup": round(stock_text / our_text, 2),
        "min_cosine": round(float((exact * quick).sum(axis=1).min()), 6),
    }


def measure() -> Figures:
    """Where the machine has half precision, `fp32_` figures show the path that other machines take."""
    figures = _against_stock(None)
    if figures["precision"] != "float32":
        plain = _against_stock(torch.float32)
        figures |= {f"fp32_{name}": plain[name] for name in ("image_speedup", "text_speedup", "min_cosine")}
    return figures
