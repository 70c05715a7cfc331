"""Find what a bot could draw for a prompt that is not in the box."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from cards.clue_lists import plain, words_of
from cards.motifs import openmoji_file
from cards.other_names import our_name
from cards.text_files import read_lines
from cards.topics import WORDS, recipes_for, topic_cards
from cards.wordings import as_ids
from models.model import Model

NEAR_ENOUGH = 0.8
"""How far the nearest name must lie from an average name (0) toward the prompt itself (1)."""
_NEAR_ENOUGH_IF_SPELT_ALIKE = 0.95
"""A model knows a rare word by its pieces, which puts "cytoplasm" near "cyclops" and "beetroot" near "beehive"."""
_SHORT_WORD = 4
"""In letters. So short a word means something in many languages, and a model takes "vein" for Estonian wine."""
_EVERYDAY = WORDS.parent / "everyday-things.txt"
PICTOGRAPHS = (range(0x1F300, 0x1F500), range(0x1F525, 0x1F531), range(0x1F680, 0x1F6D0), range(0x1F90D, 0x1FAF0))
WRITTEN = re.compile(
    "symbol|sign|modifier|component|banknote|chart|calendar|hotel|store|bank|teller|badge|billiards|slot|money|"
    "currency|card|post office|ticket|mark|circle|square|mail|pager|medal|sleep|receipt|coin|placard"
)
"""Emoji whose lines hold letters or digits, or no thing at all."""


@dataclass(frozen=True)
class Likeness:
    name: str
    """The nearest thing that bots know."""
    recipes: tuple[str, ...]
    """Empty where that is not near enough to draw instead."""
    is_same: bool = False
    """Whether the prompt is that thing's own name, in any language."""


@cache
def known_things() -> dict[str, tuple[str, ...]]:
    """Return the recipes of everything that bots can draw, by name."""
    emoji = {unicodedata.name(chr(code), "").lower(): chr(code) for block in PICTOGRAPHS for code in block}
    things = {
        name: (char,) for name, char in emoji.items() if name and not WRITTEN.search(name) and openmoji_file(char)
    }
    for _, row in read_lines(_EVERYDAY):
        if not row.startswith("#"):
            name, _, recipe = row.partition(" = ")
            things[name] = (recipe,)
    return things | {prompt: recipes_for(prompt) for card in topic_cards() for prompt in card.prompts}


def _are_spelt_alike(prompt: str, name: str) -> bool:
    starts, other_starts = ({word[:2] for word in words_of(plain(text))} for text in (prompt, name))
    return not starts.isdisjoint(other_starts)


def _is_near(prompt: str, name: str, cosines: np.ndarray, is_foreign_list: bool) -> bool:
    if prompt.isascii() and len(prompt) <= _SHORT_WORD and (plain(prompt) == name or not is_foreign_list):
        return False
    nearness = (cosines.max() - cosines.mean()) / (1 - cosines.mean())
    return bool(nearness >= (_NEAR_ENOUGH_IF_SPELT_ALIKE if _are_spelt_alike(prompt, name) else NEAR_ENOUGH))


def nearest_things(model: Model, prompts: Sequence[str]) -> list[Likeness]:
    things, model, ids = known_things(), model.for_clues, as_ids(prompts)
    names, by_words = list(things), {plain(name): name for name in things}

    def named(word: str) -> str | None:
        return by_words.get(plain(our_name(word))) or by_words.get(plain(word).removesuffix("s"))

    translated = {word for word, its_id in zip(prompts, ids, strict=True) if word != its_id and not named(word)}
    is_foreign_list = len(translated) > sum(bool(named(word)) for word in prompts)
    likenesses = []
    for word, its_id, cosines in zip(prompts, ids, model.embed_texts(ids) @ model.embed_texts(names).T, strict=True):
        if word != its_id and recipes_for(its_id):
            likenesses.append(Likeness(its_id, recipes_for(its_id), is_same=True))
        elif not is_foreign_list and (name := named(word)):
            likenesses.append(Likeness(name, things[name], is_same=True))
        else:
            name = names[int(cosines.argmax())]
            likenesses.append(Likeness(name, things[name] if _is_near(word, name, cosines, is_foreign_list) else ()))
    return likenesses
