"""Seek drawings among the 42 prompts that a table is really dealt."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import count

import numpy as np

from bots.sketch_reading import BATCH, Sight, SketchReader, look
from cards.ink import Drawing
from cards.other_names import our_name
from cards.topics import LEVELS, PROMPTS_A_CARD, TopicCard, deal_topics, topic_cards
from models.model import Model

_TABLES = 20
"""How many dealt tables each drawing is sought on."""
_HELD_OUT_CARDS = 25
"""The reader's settings were chosen on drawings of words that are not on each level's first so many cards."""


@cache
def _places() -> dict[str, tuple[TopicCard, str]]:
    return {prompt.lower(): (card, prompt) for card in topic_cards() for prompt in card.prompts}


def card_of(word: str) -> TopicCard | None:
    """Return the topic card that holds a word, under any of its names."""
    return _places().get(our_name(word), (None,))[0]


def is_held_out(word: str) -> bool:
    """Tell whether a word is a prompt of the box whose drawings no setting was chosen on."""
    card = card_of(word)
    return (
        card is not None and [each for each in topic_cards() if each.level == card.level].index(card) < _HELD_OUT_CARDS
    )


@cache
def _tables_with(card: TopicCard) -> list[list[str]]:
    tables: list[list[str]] = []
    for seed in count():
        for cards in deal_topics(card.level, seed):
            if card.prompts in cards:
                tables.append([prompt for prompts in cards for prompt in prompts])
        if len(tables) >= _TABLES:
            break
    return tables[:_TABLES]


def _tables_for_stranger(word: str, strangers: Sequence[str]) -> list[list[str]]:
    """A word outside the box gets a card of other such words, which takes one card's place at a green table."""
    rng, others, tables = np.random.default_rng(0), [each for each in strangers if each != word], []
    for seed in range(_TABLES):
        replaced, *kept = deal_topics(LEVELS[0], seed)[0]
        card = [word, *(others[place] for place in rng.permutation(len(others))), *replaced][:PROMPTS_A_CARD]
        tables.append(card + [prompt for prompts in kept for prompt in prompts])
    return tables


def sights_of(model: Model, drawings: Sequence[Drawing]) -> list[Sight]:
    return [sight for start in range(0, len(drawings), BATCH) for sight in look(model, drawings[start : start + BATCH])]


def named_as_dealt(model: Model, words: Sequence[str], sights: Sequence[Sight]) -> np.ndarray:
    """Return, for each drawing, the share of its tables at which its own word comes first."""
    rows = defaultdict(list)
    for row, word in enumerate(words):
        rows[word].append(row)
    strangers, named = sorted(word for word in rows if not card_of(word)), np.zeros(len(words))
    for word, of_word in rows.items():
        card, prompt = _places().get(our_name(word), (None, word))
        for table in _tables_with(card) if card else _tables_for_stranger(word, strangers):
            reader = SketchReader(model, table)
            named[of_word] += [table[reader.scores(sights[row]).argmax()] == prompt for row in of_word]
    return named / _TABLES


def named_on_card(model: Model, words: Sequence[str], sights: Sequence[Sight]) -> list[bool]:
    """Tell, for each drawing of a prompt in the box, whether it comes first among its own card's seven."""
    hits = []
    for word, sight in zip(words, sights, strict=True):
        card, prompt = _places()[our_name(word)]
        hits.append(card.prompts[SketchReader(model, card.prompts).scores(sight).argmax()] == prompt)
    return hits
