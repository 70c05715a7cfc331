"""Whether a clue only names what can be seen on its card."""

from functools import cache

from cards.associations import associations
from cards.clue_lists import words_of
from cards.decks import DeckCard

_LITTLE_WORDS = frozenset(
    [
        "a",
        "an",
        "and",
        "are",
        "at",
        "her",
        "his",
        "in",
        "is",
        "it",
        "its",
        "of",
        "on",
        "or",
        "the",
        "their",
        "to",
        "with",
    ]
)
_DESCRIBING = frozenset(
    [
        "big",
        "large",
        "huge",
        "giant",
        "small",
        "little",
        "tiny",
        "tall",
        "old",
        "young",
        "one",
        "two",
        "three",
        "some",
        "many",
        "this",
        "that",
        "there",
        "has",
        "have",
        "picture",
        "image",
        "drawing",
        "painting",
        "card",
        "top",
        "back",
        "front",
        "side",
        "middle",
        "under",
        "over",
        "above",
        "behind",
        "beside",
        "inside",
        "next",
    ]
)
"""Words that any plain description may hold."""
_MOST_OF_IT = 2 / 3
_PLAIN_KINDS = ("things", "captions")


def _content_words(text: str) -> set[str]:
    return {word.removesuffix("s") if len(word) > 3 else word for word in words_of(text) if word not in _LITTLE_WORDS}


@cache
def _shown_on(key: str) -> frozenset[str]:
    texts = [text for kind, text in associations().get(key, ()) if kind in _PLAIN_KINDS]
    return frozenset(_content_words(" ".join(texts)))


def only_names(card: DeckCard, clue: str) -> bool:
    """This is known for our own cards, from their plain descriptions. For any other it is false."""
    words, shown = _content_words(clue) - _content_words(" ".join(_DESCRIBING)), _shown_on(card.key)
    named = words & (shown | _content_words(card.alt))
    return bool(named and shown) and (named == words or (len(named) > 2 and len(named) >= _MOST_OF_IT * len(words)))
