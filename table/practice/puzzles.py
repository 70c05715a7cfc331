"""The puzzle that a skill, a seed, a level and a language make, and what is kept of an answer to it."""

import hashlib
from collections.abc import Callable

from table.pictomania import sprint
from table.practice import card_puzzles
from table.practice.drawing_puzzles import DrawPuzzle, GuessPuzzle
from table.puzzle_records import Answer, Solvable
from table.storage.attempts import Attempt, Level, Skill
from table.storage.profile import Profile

MAKERS: dict[Skill, Callable[[int, Level, str], Solvable]] = {
    "find": card_puzzles.find_puzzle,
    "decoy": card_puzzles.decoy_puzzle,
    "clue": card_puzzles.clue_puzzle,
    "draw": DrawPuzzle,
    "guess": GuessPuzzle,
}


def seed_of(words: str) -> int:
    return int.from_bytes(hashlib.sha256(words.encode()).digest()[:6])


def keep(profile: Profile, attempt: Attempt, puzzle: Solvable, answer: Answer) -> None:
    profile.attempts.add(attempt)
    if isinstance(puzzle, DrawPuzzle):
        sprint.note_result(profile, "drill", puzzle.prompt, answer.strokes, attempt.success)
