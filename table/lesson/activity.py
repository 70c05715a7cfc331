"""What every activity of a lesson has in common, and those in which the class only watches or writes."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bots.lab.trials import Trial
from cards.decks import our_deck
from engine.contract import IllegalAction, require
from engine.messages import Message
from engine.pictomania_state import Points
from table.lesson.plan import Step
from table.lesson.screen_records import Scene
from table.lesson.store import Answer, State
from table.screen_records import shown_card
from table.supplies import Supplies

_LONGEST_SENTENCE = 200

Reading = tuple[str, dict[str, Any]]
"""An answer as text, and its details."""


@dataclass(frozen=True)
class Given:
    """What a student sends. A question uses one of the fields."""

    choice: int | None = None
    text: str = ""
    strokes: tuple[Points, ...] = ()
    trial: Trial | None = None


def place_of(key: str) -> int:
    return [card.key for card in our_deck().cards].index(key)


class Activity:
    """One step of a lesson. `begin` and `advance` change `state`, which the lesson then saves."""

    first_phase = "shown"

    def __init__(self, step: Step, state: State, answers: Sequence[Answer] = ()) -> None:
        self.step, self.state, self.answers = step, state, answers

    @property
    def phase(self) -> str:
        return str(self.state["phase"])

    @property
    def question(self) -> str:
        """The name of what is being asked, or nothing."""
        return ""

    @property
    def last_question(self) -> str:
        """The question whose answers belong on the screen, although it may be closed."""
        return self.question

    @property
    def moderated_question(self) -> str:
        """The question whose answers the teacher may now show or hide, unless they are only votes."""
        return self.question

    @property
    def next_label(self) -> str | None:
        """What the teacher's next press does, or None if it leaves the step."""
        return None

    def begin(self, supplies: Supplies) -> None:
        self.state["phase"] = self.first_phase

    def advance(self, supplies: Supplies) -> None:
        """Go on to the next phase. It is called only while there is a `next_label`."""

    def scene(self) -> Scene:
        scene: Scene = {"lead": self.step.say}
        if self.step.card:
            scene["card"] = shown_card(our_deck(), place_of(self.step.card))
        return scene

    def read(self, given: Given, supplies: Supplies) -> Reading:
        """Check an answer to the open question, or raise `IllegalAction`."""
        scene = self.scene()
        if scene["asks"] == "text":
            text = " ".join(given.text.split())
            require(text, Message("lesson-empty-text"))
            require(len(text) <= scene["longest"], Message("lab-text-too-long", most=scene["longest"]))
            return text, {}
        choices = scene["choices"]
        if given.choice is None or not 0 <= given.choice < len(choices):
            raise IllegalAction(Message("lesson-no-such-choice"))
        chosen = choices[given.choice]
        require(not chosen.get("barred"), Message("lesson-own-card") if "card" in chosen else chosen["label"])
        name = our_deck().cards[chosen["card"]["id"]].name if "card" in chosen else chosen["label"]
        return name, {"choice": given.choice}

    def is_right(self, answer: Answer) -> bool | None:
        """Return None before the reveal, and for a question that has no right answer."""
        return None

    def result_of(self, answer: Answer) -> str:
        """Return what became of an answer, once that has been revealed."""
        if (is_right := self.is_right(answer)) is None:
            return ""
        return Message("lesson-right") if is_right else Message("lesson-wrong")

    def in_order(self, answers: Sequence[Answer]) -> list[Answer]:
        """Sort answers for the wall."""
        return list(answers)

    def votes(self) -> list[int]:
        """Count the phones and the hands for each choice of the open question. Somebody must have voted."""
        choices = self.scene()["choices"]
        counts = [0] * len(choices)
        for answer in self.answers:
            if answer.question == self.question and not choices[answer.details["choice"]].get("barred"):
                counts[answer.details["choice"]] += answer.details.get("hands", 1)
        require(any(counts), Message("lesson-no-votes"))
        return counts

    def lot(self) -> random.Random:
        return random.Random(f"{self.state['seed']} {self.phase}")


class Join(Activity):
    def scene(self) -> Scene:
        return {"lead": self.step.say, "invites": True}


class LabStep(Activity):
    def scene(self) -> Scene:
        step = self.step
        return {
            "lead": step.say,
            "tool": {
                "name": step.tool,
                "onPhones": step.activity == "lab for all",
                "card": our_deck().cards[place_of(step.card)].digest if step.card else "",
                "phrases": step.phrases,
            },
        }


class WallActivity(Activity):
    """Everyone makes something, and the wall then shows it. Whoever is late can still send theirs."""

    first_phase = "making"

    @property
    def question(self) -> str:
        return "made"

    @property
    def has_wall(self) -> bool:
        return self.phase == "wall"

    @property
    def next_label(self) -> str | None:
        return None if self.has_wall else Message("lesson-show-wall")

    def advance(self, supplies: Supplies) -> None:
        self.state["phase"] = "wall"


class OneSentence(WallActivity):
    def scene(self) -> Scene:
        lead = self.step.say or Message("lesson-one-sentence")
        return {"lead": lead, "asks": "text", "longest": _LONGEST_SENTENCE, "hasWall": self.has_wall}
