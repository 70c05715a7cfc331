"""Find what a bot could draw for a prompt that is not in the box."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from cards.clue_lists import plain, words_of
from cards.motifs import openmoji_file
from cards.other_names import our_name
from cards.topics import recipes_for, topic_cards
from cards.wordings import as_ids
from models.model import Model

NEAR_ENOUGH = 0.8
"""How far the nearest name must lie from an average name (0) toward the prompt itself (1)."""
_NEAR_ENOUGH_IF_SPELT_ALIKE = 0.95
"""A model knows a rare word by its pieces, which puts "cytoplasm" near "cyclops" and "beetroot" near "beehive"."""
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


@cache
def known_things() -> dict[str, tuple[str, ...]]:
    """Return the recipes of everything that bots can draw, by name."""
    emoji = {unicodedata.name(chr(code), "").lower(): chr(code) for block in PICTOGRAPHS for code in block}
    things = {
        name: (char,) for name, char in emoji.items() if name and not WRITTEN.search(name) and openmoji_file(char)
    }
    return things | {prompt: recipes_for(prompt) for card in topic_cards() for prompt in card.prompts}


def _are_spelt_alike(prompt: str, name: str) -> bool:
    starts, other_starts = ({word[:2] for word in words_of(plain(text))} for text in (prompt, name))
    return not starts.isdisjoint(other_starts)


def nearest_things(model: Model, prompts: Sequence[str]) -> list[Likeness]:
    things, model = known_things(), model.for_clues
    names, by_words = list(things), {plain(name): name for name in things}
    prompts, likenesses = as_ids(prompts), []
    for prompt, cosines in zip(prompts, model.embed_texts(prompts) @ model.embed_texts(names).T, strict=True):
        same = by_words.get(plain(our_name(prompt))) or by_words.get(plain(prompt).removesuffix("s"))
        name = same or names[int(cosines.argmax())]
        nearness = (cosines.max() - cosines.mean()) / (1 - cosines.mean())
        near = same or nearness >= (_NEAR_ENOUGH_IF_SPELT_ALIKE if _are_spelt_alike(prompt, name) else NEAR_ENOUGH)
        likenesses.append(Likeness(name, things[name] if near else ()))
    return likenesses
