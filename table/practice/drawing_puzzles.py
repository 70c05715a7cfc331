"""The Pictomania puzzles: draw a prompt for the bot, and guess what a bot has drawn."""

from dataclasses import dataclass

import numpy as np

from bots.characters import STRONGEST
from bots.sketching import strokes_of
from cards.doodles import doodle
from cards.haste import hurried
from cards.ink import Stroke
from cards.topics import TopicCard, recipes_for, topic_cards
from cards.wordings import prompt_id, shown_prompt
from engine.contract import require, shuffled
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from table import puzzle_records as records
from table.pictomania import sprint
from table.pictomania.examples import working_drawing
from table.puzzle_records import Answer, CaptionedDrawing, Outcome
from table.storage.attempts import Level
from table.supplies import Supplies

_TO_DRAW: dict[Level, tuple[str, int]] = {"novice": ("green", 25), "regular": ("orange", 35), "expert": ("blue", 45)}
"""The cards' level, and the seconds allowed."""
_TO_GUESS: dict[Level, tuple[str, float]] = {
    "novice": ("orange", 0.5),
    "regular": ("blue", 0.8),
    "expert": ("purple", 1),
}
"""The cards' level, and the drawer's haste."""


def _drawn_from_box(seed: int, level: str, language: str) -> tuple[TopicCard, str]:
    prompts = ((card, prompt) for card in topic_cards(language) if card.level == level for prompt in card.prompts)
    return shuffled(prompts, seed, "prompt")[0]


def _outcome(success: bool, headline: str, details: list[str], drawings: list[CaptionedDrawing]) -> Outcome:
    return {
        "success": success,
        "headline": headline,
        "details": details,
        "clue": "",
        "cards": [],
        "drawings": drawings,
        "suggestions": [],
    }


@dataclass(frozen=True)
class DrawPuzzle:
    """The bot forgets how the player draws, or the same scribble twice would count as skill."""

    seed: int
    level: Level
    language: str = ENGLISH

    @property
    def prompt(self) -> str:
        return _drawn_from_box(self.seed, _TO_DRAW[self.level][0], self.language)[1]

    def shown(self, supplies: Supplies) -> records.DrawPuzzle:
        supplies.drawing_model()  # The clock must not start before the bot can look.
        seconds = _TO_DRAW[self.level][1]
        task = Message("puzzle-draw", name=STRONGEST.shown_name, seconds=seconds)
        return {"kind": "draw", "task": task, "prompt": shown_prompt(self.prompt), "seconds": seconds}

    def answer(self, supplies: Supplies, answer: Answer) -> Outcome:
        model, prompt = supplies.drawing_model(), self.prompt
        glance = sprint.glance(model, prompt, answer.strokes, None)
        drawings: list[CaptionedDrawing] = [
            {"lines": answer.strokes, "caption": Message("puzzle-yours", prompt=shown_prompt(prompt))}
        ]
        if glance.named:
            details: list[str] = [Message("puzzle-sure", odds=glance.confidence)]
            return _outcome(True, Message("puzzle-named", name=STRONGEST.shown_name), details, drawings)
        if example := working_drawing(sprint.reader_for(model, prompt), prompt, recipes_for(prompt)):
            drawings.append({"lines": example, "caption": Message("review-would-have-worked")})
        details = [
            Message("puzzle-best-guess", prompt=shown_prompt(guess), odds=odds) for guess, odds in glance.guesses[:1]
        ]
        return _outcome(False, Message("puzzle-not-named", name=STRONGEST.shown_name), details, drawings)


@dataclass(frozen=True)
class GuessPuzzle:
    seed: int
    level: Level
    language: str = ENGLISH

    def _dealt(self) -> tuple[TopicCard, str, list[Stroke], list[Stroke]]:
        """Return the card, the prompt, its hurried drawing, and the same drawn with care."""
        level, haste = _TO_GUESS[self.level]
        (card, prompt), rng = _drawn_from_box(self.seed, level, self.language), np.random.default_rng(self.seed)
        tidy = doodle(shuffled(recipes_for(prompt), self.seed, "recipe")[0], rng)
        return card, prompt, strokes_of(hurried(tidy, haste, rng, forgets=False)), strokes_of(tidy)

    def shown(self, supplies: Supplies) -> records.GuessPuzzle:
        card, _, lines, _ = self._dealt()
        return {
            "kind": "guess",
            "task": Message("puzzle-guess"),
            "lines": lines,
            "prompts": [shown_prompt(each) for each in card.prompts],
        }

    def answer(self, supplies: Supplies, answer: Answer) -> Outcome:
        card, prompt, lines, tidy = self._dealt()
        guess = prompt_id(answer.text, self.language)
        require(guess in card.prompts, Message("pictomania-no-such-prompt"))
        drawings: list[CaptionedDrawing] = [{"lines": lines, "caption": shown_prompt(prompt)}]
        if guess == prompt:
            return _outcome(True, Message("puzzle-guessed", prompt=shown_prompt(prompt)), [], drawings)
        drawings.append({"lines": tidy, "caption": Message("puzzle-with-more-time")})
        return _outcome(
            False, Message("puzzle-not-guessed", prompt=shown_prompt(prompt), guess=shown_prompt(guess)), [], drawings
        )
