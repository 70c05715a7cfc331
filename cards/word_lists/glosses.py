"""Tell the words of a vocabulary list from their definitions and translations."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cards.word_lists.columns import LONG_CELL, mean_length
from cards.word_lists.records import Entry
from cards.wordings import as_ids

_HAN = "[\u3040-\u9fff\uac00-\ud7af]"
_PART_OF_SPEECH = r"(?:n|v|vt|vi|adj|adv|prep|noun|verb)"
_GLOSS_STARTS = re.compile(
    rf"(?<=\w)\s(?=/\S.*/|\[\S.*\]|\({_PART_OF_SPEECH}\.?\)|{_PART_OF_SPEECH}\.\s)"
    rf"|(?<=[a-z])\s(?={_HAN})|(?<={_HAN})\s(?=[A-Za-z])"
)
"""Where a pronunciation, a part of speech or another script follows the word."""
MOST_ROWS = 0.6
"""The share of a list's rows that must have a gloss, for it to be read as a vocabulary list."""


def glossed(entry: Entry, word: str, gloss: str) -> Entry:
    return replace(entry, cells=(word, gloss), is_glossed=True)


def _on_the_same_line(entries: list[Entry]) -> list[Entry] | None:
    rows = [entry for entry in entries if entry.words and not entry.title]
    apart = {
        entry: glossed(entry, parts[0], ", ".join([parts[1], *entry.words[1:]]))
        for entry in rows
        if len(parts := _GLOSS_STARTS.split(entry.words[0], maxsplit=1)) == 2
    }
    is_usual = len(apart) > 1 and len(apart) > MOST_ROWS * len(rows)
    return [apart.get(entry, entry) for entry in entries] if is_usual else None


def _on_the_next_line(entries: list[Entry]) -> list[Entry] | None:
    words, sentences = entries[::2], entries[1::2]
    if len(sentences) < 3 or len(words) != len(sentences) or any(entry.title for entry in entries):
        return None
    are_words = all(len(entry.words) == 1 for entry in words) and mean_length([each.text for each in words]) < 2.5
    are_prose = all(mean_length(entry.words) > 1.5 and not entry.after_gap for entry in sentences)
    if not (are_words and are_prose and mean_length([entry.words[0] for entry in sentences]) > LONG_CELL):
        return None
    return [glossed(word, word.words[0], sentence.text) for word, sentence in zip(words, sentences, strict=True)]


def with_glosses_apart(entries: list[Entry]) -> list[Entry]:
    if any(entry.is_glossed for entry in entries):
        return entries
    return _on_the_same_line(entries) or _on_the_next_line(entries) or entries


def _is_latin(column: Sequence[str]) -> bool:
    return 2 * sum(bool(re.search("[A-Za-z]", cell)) for cell in column) > sum(map(bool, column))


def are_translations(column: Sequence[str], other: Sequence[str]) -> bool:
    """Tell by their scripts, or by the words of the box that they hold in two languages."""
    ids, other_ids = (as_ids([cell.lower() for cell in each]) for each in (column, other))
    same = sum(bool(one) and one == another for one, another in zip(ids, other_ids, strict=True))
    return same > 1 or _is_latin(column) != _is_latin(other)
