"""Everyone draws one prompt, and the wall sorts the drawings by how well the model knew them."""

from collections.abc import Sequence

from bots.sketch_reading import SketchReader, look
from cards.topics import LEVELS, topic_cards
from cards.wordings import prompt_id, shown_prompt
from engine.contract import require
from engine.messages import Message
from engine.pictomania import check_whole_drawing
from models.maths import softmax
from table.lesson.activity import Given, Reading, WallActivity
from table.lesson.screen_records import Scene
from table.lesson.store import Answer
from table.supplies import Supplies

_GUESSES_KEPT = 4
_MOST_POINTS = 6000
"""The projector and the desk are sent every drawing of a class."""


def _rivals(prompt: str) -> list[str]:
    """The prompt is sought among all the green ones, as in the sketch sprint."""
    green = (each for card in topic_cards() if card.level == LEVELS[0] for each in card.prompts)
    return [each for each in green if each.casefold() != prompt.casefold()]


def _thinned(strokes: Sequence[Sequence[tuple[int, int]]]) -> list[list[tuple[int, int]]]:
    every = 1 + sum(map(len, strokes)) // _MOST_POINTS
    return [[*stroke[:-1:every], stroke[-1]] for stroke in strokes]


class DrawingWall(WallActivity):
    _reader: SketchReader | None = None

    @property
    def _prompt(self) -> str:
        """Its id, if the box has the prompt."""
        return str(self.state.get("prompt", self.step.prompt))

    def _reader_for(self, supplies: Supplies) -> SketchReader:
        model = supplies.drawing_model()
        if self._reader is None or self._reader.model is not model:
            self._reader = SketchReader(model, [self._prompt, *_rivals(self._prompt)])
        return self._reader

    def begin(self, supplies: Supplies) -> None:
        super().begin(supplies)
        self.state["prompt"] = prompt_id(self.step.prompt, supplies.language)
        reader = self._reader_for(supplies)
        self.state.update(model=reader.model.title, among=len(reader.prompts))

    def scene(self) -> Scene:
        scene: Scene = {"quote": shown_prompt(self._prompt), "asks": "drawing", "hasWall": self.has_wall}
        if not self.has_wall:
            return scene | {"lead": self.step.say or Message("lesson-draw-it")}
        lead = Message("lesson-wall-sorted", model=self.state["model"], others=self.state["among"] - 1)
        return scene | {"lead": lead, "late": Message("lesson-still-time")}

    def read(self, given: Given, supplies: Supplies) -> Reading:
        require(given.strokes, Message("lesson-empty-drawing"))
        check_whole_drawing(given.strokes)
        reader = self._reader_for(supplies)
        (sight,) = look(reader.model, [given.strokes], twice=False)  # A whole class sends at once.
        odds = softmax(reader.scores(sight).astype(float))
        guesses = [reader.prompts[place] for place in (-odds).argsort()[:_GUESSES_KEPT]]
        details = {"strokes": _thinned(given.strokes), "odds": float(odds[0]), "guesses": guesses}
        return Message("lesson-a-drawing"), details | {"succeeded": guesses[0] == self._prompt}

    def result_of(self, answer: Answer) -> str:
        if not self.has_wall:
            return ""
        if answer.details["succeeded"]:
            return Message("lesson-drawing-known", odds=answer.details["odds"])
        return Message(
            "lesson-drawing-mistaken", guess=shown_prompt(answer.details["guesses"][0]), odds=answer.details["odds"]
        )

    def in_order(self, answers: Sequence[Answer]) -> list[Answer]:
        return sorted(answers, key=lambda answer: -answer.details["odds"])
