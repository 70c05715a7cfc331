"""How likely some words are in a language, judged from a sample of it."""

import math
import unicodedata
from collections import Counter
from collections.abc import Sequence

_KNOWN_WORDS = 0.7
"""The share of a text's words that are expected to be in the sample."""
_LETTERS_OF_A_SCRIPT = 200


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


class LanguageProfile:
    """A unigram model of words, which backs off to letter trigrams, to single letters, and to their script."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words, self._size = Counter(words), len(words)
        padded = [f"  {word} " for word in self._words]
        self._trigrams = Counter(word[start : start + 3] for word in padded for start in range(len(word) - 2))
        self._contexts = Counter(trigram[:2] for trigram in self._trigrams.elements())
        self._letters = Counter(trigram[2] for trigram in self._trigrams.elements())
        self._letter_count = self._letters.total()
        self._scripts = Counter(map(_script, self._letters))

    def _letter_odds(self, trigram: str) -> float:
        unseen = (self._scripts[_script(trigram[2])] + 0.01) / _LETTERS_OF_A_SCRIPT
        alone = (self._letters[trigram[2]] + unseen) / (self._letter_count + 1)
        return (self._trigrams[trigram] + 5 * alone) / (self._contexts[trigram[:2]] + 5)

    def _word_odds(self, word: str) -> float:
        padded = f"  {word[:30]} "
        spelt = math.prod(self._letter_odds(padded[start : start + 3]) for start in range(len(padded) - 2))
        return _KNOWN_WORDS * self._words[word] / self._size + (1 - _KNOWN_WORDS) * spelt

    def log_likelihood(self, words: Sequence[str]) -> float:
        return sum(math.log(self._word_odds(word) + 1e-300) for word in words)

    def knows_script(self, word: str) -> bool:
        return self._scripts[_script(word[0])] > 0
