"""Predict, then test: the class says what the model will do, sees it, and hunts for failures of its own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from bots.lab.challenges import thing_name
from bots.lab.trials import CHALLENGES, Trial, checked
from engine.contract import IllegalAction, require
from engine.messages import Message, localised, sentences
from table.fooling import attempted, shown_challenge
from table.lesson.activity import Activity, Given, Reading
from table.lesson.screen_records import Choice, Scene
from table.lesson.store import Answer
from table.supplies import Supplies

_PHASES = ("predict", "tested", "hunt", "found")


class Prediction(Activity):
    first_phase = _PHASES[0]

    @property
    def _example(self) -> Trial:
        assert self.step.trial
        return self.step.trial

    @property
    def question(self) -> str:
        return {"predict": "predict", "tested": ""}.get(self.phase, "hunt")

    @property
    def last_question(self) -> str:
        return self.question or "predict"

    @property
    def next_label(self) -> str | None:
        labels = (Message("lesson-test-it"), Message("lesson-start-hunt"), Message("lesson-show-wall"), None)
        return labels[_PHASES.index(self.phase)]

    def begin(self, supplies: Supplies) -> None:
        super().begin(supplies)
        attempt = attempted(supplies.awake_model(), self._example, supplies.language)
        self.state.update(attempt=attempt, model=attempt["model"])

    def advance(self, supplies: Supplies) -> None:
        if self.phase == "predict":
            self.state["votes"] = self.votes()
        self.state["phase"] = _PHASES[_PHASES.index(self.phase) + 1]

    def _choices(self) -> list[Choice]:
        """The second is right if the attempt succeeds."""
        if CHALLENGES[self._example.challenge].finds_bias:
            return [{"label": Message("lesson-will-not-lean")}, {"label": Message("lesson-will-lean")}]
        return [{"label": Message("lesson-will-pass")}, {"label": Message("lesson-will-fail")}]

    def scene(self) -> Scene:
        attempt, choices, example = self.state["attempt"], self._choices(), self._example
        if self.phase == "predict":
            asked = Message(
                "lesson-predict",
                kind=CHALLENGES[example.challenge].key,
                thing=thing_name(example.thing),
                other=thing_name(example.other),
                text=example.text,
            )
            lead = sentences(self.step.say, asked) if self.step.say else asked
            return {"lead": lead, "pictures": attempt["pictures"], "asks": "choice", "choices": choices}
        if self.phase == "tested":
            for place, choice in enumerate(choices):
                choice.update({"votes": self.state["votes"][place], "right": place == attempt["succeeded"]})
            return {"attempt": attempt | {"verdict": ""}, "choices": choices, "model": self.state["model"]}
        challenge = shown_challenge(example.challenge)
        hunt = Message("lesson-hunt", aim=challenge["aim"])
        scene: Scene = {"lead": hunt, "asks": "attempt", "challenge": challenge}
        return (
            scene if self.phase == "hunt" else scene | {"lead": Message("lesson-found"), "late": hunt, "hasWall": True}
        )

    def read(self, given: Given, supplies: Supplies) -> Reading:
        if self.question == "predict":
            return super().read(given, supplies)
        if given.trial is None or given.trial.challenge != self._example.challenge:
            raise IllegalAction(Message("lesson-no-attempt"))
        trial, example = checked(given.trial), self._example
        is_own = replace(trial, text=trial.text.casefold()) != replace(
            example, text=localised(example.text, supplies.language).casefold()
        )
        require(is_own, Message("lesson-not-your-own"))
        attempt = attempted(supplies.awake_model().patiently(), trial, supplies.language)
        tried = Message(
            "lesson-trial",
            kind=CHALLENGES[trial.challenge].key,
            thing=thing_name(trial.thing),
            other=thing_name(trial.other),
            count=trial.count,
            text=trial.text,
        )
        return tried, {"finding": attempt["finding"], "succeeded": attempt["succeeded"]}

    def is_right(self, answer: Answer) -> bool | None:
        if answer.question == "hunt" or self.phase == "predict":
            return None
        return bool(answer.details["choice"] == self.state["attempt"]["succeeded"])

    def result_of(self, answer: Answer) -> str:
        return cast(str, answer.details["finding"]) if answer.question == "hunt" else super().result_of(answer)

    def in_order(self, answers: Sequence[Answer]) -> list[Answer]:
        return sorted(answers, key=lambda answer: not answer.details["succeeded"])
