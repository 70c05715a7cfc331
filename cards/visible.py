"""Whether a clue only names what can be seen on its card."""

from functools import cache

from cards.clue_lists import associations_in, language_of, words_of
from cards.decks import DeckCard
from engine.messages import Message, localised
from engine.messages.catalogue import ENGLISH, nearest_language

_PLAIN_WORDS = Message("coach-plain-words")
"""Words that any plain description may hold."""
_MOST_OF_IT = 2 / 3
_PLAIN_KINDS = ("things", "captions")


def _content_words(text: str) -> set[str]:
    return {word.removesuffix("s") if len(word) > 3 else word for word in words_of(text)}


@cache
def _shown_on(key: str, language: str) -> frozenset[str]:
    texts = [text for kind, text in associations_in(language, key) if kind in _PLAIN_KINDS]
    return frozenset(_content_words(" ".join(texts)))


def only_names(card: DeckCard, clue: str) -> bool:
    """This is known for our own cards, from their plain descriptions. For any other it is false."""
    language = language_of(clue)
    tag = nearest_language(language) or ENGLISH
    words, shown = _content_words(clue) - _content_words(_PLAIN_WORDS.text(tag)), _shown_on(card.key, language)
    named = words & (shown | _content_words(localised(card.alt, tag)))
    has_spaces = " " in clue.strip()  # Without them, single characters count as words, and many match by chance.
    is_most_of_it = has_spaces and len(named) > 2 and len(named) >= _MOST_OF_IT * len(words)
    return bool(named and shown) and (named == words or is_most_of_it)
