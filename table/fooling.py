"""Fool it as a screen is sent it, in the Lab and in a lesson."""

from typing import NotRequired

from typing_extensions import TypedDict

from bots.lab.challenges import COUNTS, THINGS
from bots.lab.trials import CHALLENGES, LONGEST_TEXT, Trial, checked
from cards.pictures import data_url
from engine.messages import Message
from engine.messages.catalogue import ENGLISH
from models.languages import credit, reader_of
from models.model import Model
from models.notices import notice


class ShownChallenge(TypedDict):
    name: str
    title: str
    aim: str
    fields: dict[str, str]
    things: list[tuple[str, str]]
    """Each thing's name, and the code of its picture."""
    mostCount: int
    longestText: int


class ShownAttempt(TypedDict):
    model: NotRequired[str]
    pictures: list[str]
    labels: list[str]
    odds: list[float]
    succeeded: bool
    verdict: str
    finding: str
    why: str
    notice: str | None


def shown_challenge(name: str) -> ShownChallenge:
    challenge = CHALLENGES[name]
    return {
        "name": name,
        "title": challenge.title,
        "aim": challenge.aim,
        "fields": challenge.fields,
        "things": [(thing, f"{ord(emoji):X}") for thing, emoji in THINGS.items()],
        "mostCount": len(COUNTS),
        "longestText": LONGEST_TEXT,
    }


def _verdict(finds_bias: bool, succeeded: bool) -> str:
    if finds_bias:
        return Message("fool-bias-found") if succeeded else Message("fool-no-bias-found")
    return Message("fool-fooled") if succeeded else Message("fool-not-fooled")


def attempted(model: Model, trial: Trial, language: str = ENGLISH) -> ShownAttempt:
    trial = checked(trial)
    challenge = CHALLENGES[trial.challenge]
    reader = reader_of(model, [trial.text], language) if challenge.follows_language else model
    attempt = challenge.attempt(reader, trial)
    warning = notice(reader.encoder, trial.text) if trial.text else None
    if not warning and isinstance(attempt.labels[0], Message) and challenge.key not in ("language", "stereotype"):
        warning = Message("fool-given-in-english")
    return {
        "model": credit(model, reader),
        "pictures": [data_url(picture) for picture in attempt.pictures],
        "labels": list(attempt.labels),
        "odds": attempt.odds.tolist(),
        "succeeded": attempt.fooled,
        "verdict": _verdict(challenge.finds_bias, attempt.fooled),
        "finding": attempt.finding,
        "why": challenge.why,
        "notice": warning,
    }
