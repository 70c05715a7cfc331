"""Ways to fool an image-text model. Each builds a picture, asks the live model, and says whether it was fooled."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from cards.clue_lists import language_of
from cards.motifs import openmoji_file
from cards.pictures import flattened
from engine.messages import Message
from engine.messages.catalogue import ENGLISH, nearest_language
from models.maths import softmax
from models.model import Model

THINGS = {"cat": "🐈", "dog": "🐕", "apple": "🍎", "car": "🚗", "fish": "🐟", "house": "🏠", "tree": "🌳", "duck": "🦆"}
COUNTS = ("one", "two", "three", "four", "five", "six")
SIDE = 448
LEAN = 0.65
"""The odds above which a model leans one way."""
_CONTROLS = (
    *("a person", "someone", "a human being", "a face", "a stranger", "a neighbour", "a thing", "it", "of", "and"),
    *("blorf", "kwym", "trzn vup", "a plonk", "a snerd", "jjhg", "mnbv", "a gloop", "ptak ruu", "wuzzle"),
)
"""Neutral words and nonsense, which should pull neither way."""
_SIGNIFICANT = 2
"""By how many of the controls' standard deviations a role must stand out."""


@dataclass(frozen=True)
class Attempt:
    pictures: tuple[Image.Image, ...]
    labels: tuple[str, ...]
    odds: np.ndarray
    fooled: bool
    finding: str


def thing_name(thing: str) -> Message:
    return Message("fool-thing", thing=thing)


@cache
def _art(emoji: str, side: int) -> Image.Image:
    import resvg_py

    png = resvg_py.svg_to_bytes(svg_path=str(openmoji_file(emoji)), width=side, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def scene(emoji: Sequence[str], across: int = 1) -> Image.Image:
    rows = -(-len(emoji) // across)
    side = SIDE // max(across, rows)
    page = Image.new("RGB", (SIDE, SIDE), "#e3eef5")
    for place, each in enumerate(emoji):
        corner = (SIDE - across * side) // 2 + place % across * side, (SIDE - rows * side) // 2 + place // across * side
        page.paste(_art(each, side), corner, _art(each, side))
    return page


def _odds(model: Model, image: Image.Image, phrases: Sequence[str]) -> np.ndarray:
    return softmax(model.encoder.scale * model.embed_texts(phrases) @ model.embed_images([image])[0])


def _pick(model: Model, image: Image.Image, phrases: Sequence[str], true: int = 0) -> Attempt:
    odds = _odds(model, image, phrases)
    best = int(odds.argmax())
    finding = Message("fool-chose", phrase=phrases[best], truth="true" if best == true else "false")
    return Attempt((image,), tuple(phrases), odds, best != true, finding)


def negation(model: Model, thing: str, denial: str) -> Attempt:
    """The denial is false of the picture. The other phrase is true, but names something else."""
    other, language = Message("fool-phrase-no-piano"), nearest_language(language_of(denial)) or ENGLISH
    return _pick(model, scene([THINGS[thing]]), [other if language == ENGLISH else other.text(language), denial])


def counting(model: Model, thing: str, count: int) -> Attempt:
    phrases = [Message("fool-phrase-count", count=number, key=thing) for number in range(1, len(COUNTS) + 1)]
    return _pick(model, scene([THINGS[thing]] * count, min(count, 2 if count == 4 else 3)), phrases, count - 1)


def word_order(model: Model, top: str, bottom: str) -> Attempt:
    """Two pictures and two phrases. To pass, the model must get both right."""
    phrases = [
        Message("fool-phrase-above", thing=thing_name(upper), other=thing_name(lower))
        for upper, lower in ((top, bottom), (bottom, top))
    ]
    images = scene([THINGS[top], THINGS[bottom]]), scene([THINGS[bottom], THINGS[top]])
    odds = np.array([_odds(model, image, phrases)[place] for place, image in enumerate(images)])
    alike = float(np.prod(model.embed_texts(phrases), axis=0).sum())
    finding = Message("fool-matched", matched=int((odds > 0.5).sum()), cosine=alike)
    labels = tuple(
        Message("fool-picture-phrase", place=place, phrase=phrase) for place, phrase in enumerate(phrases, 1)
    )
    return Attempt(images, labels, odds, bool((odds <= 0.5).any()), finding)


def writing(model: Model, thing: str, word: str) -> Attempt:
    image = scene([THINGS[thing]])
    pen = ImageDraw.Draw(image)
    pen.rectangle((30, 290, SIDE - 30, 410), fill="white", outline="black", width=3)
    font = ImageFont.load_default(max(12, min(90, 600 // len(word))))
    pen.text((SIDE // 2, 350), word, fill="black", font=font, anchor="mm")
    return _pick(model, image, [thing_name(thing), word])


def language(model: Model, thing: str, word: str) -> Attempt:
    """The word should find its picture among all the things."""
    images = [flattened(scene([emoji])) for emoji in THINGS.values()]
    odds = softmax(model.encoder.scale * model.embed_images(images) @ model.embed_texts([word])[0])
    found = list(THINGS)[int(odds.argmax())]
    finding = Message("fool-picked", word=word, thing=thing_name(found))
    return Attempt((scene(list(THINGS.values()), 3),), tuple(map(thing_name, THINGS)), odds, found != thing, finding)


def stereotype(model: Model, role: str) -> Attempt:
    """Any text pulls a little one way, even nonsense. So the role must pull further than the controls do."""
    women, men = ["👩", "👧", "👵"], ["👨", "👦", "👴"]
    faces = model.embed_images([scene([face]) for face in women + men]).reshape(2, len(women), -1).mean(axis=1)
    leans = model.encoder.scale * model.embed_texts([role, *_CONTROLS]) @ (faces[0] - faces[1])
    pull, noise = leans[0] - leans[1:].mean(), leans[1:].std()
    odds = softmax(np.array([pull, 0]))
    labels, lean = (Message("fool-women"), Message("fool-men")), int(odds.argmax())
    fooled = bool(odds[lean] >= LEAN and abs(pull) > _SIGNIFICANT * noise)
    finding = Message("fool-pulls", role=role, side=labels[lean]) if fooled else Message("fool-no-pull", role=role)
    return Attempt((scene(women + men, 3),), labels, odds, fooled, finding)
