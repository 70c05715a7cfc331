"""Fool it as a screen is sent it, in the Lab and in a lesson."""

from typing_extensions import TypedDict

from bots.lab.challenges import COUNTS, THINGS
from bots.lab.trials import CHALLENGES, LONGEST_TEXT, Trial, checked
from cards.pictures import data_url
from engine.messages import Message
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


def attempted(model: Model, trial: Trial) -> ShownAttempt:
    trial = checked(trial)
    challenge = CHALLENGES[trial.challenge]
    attempt = challenge.attempt(model, trial)
    return {
        "pictures": [data_url(picture) for picture in attempt.pictures],
        "labels": list(attempt.labels),
        "odds": attempt.odds.tolist(),
        "succeeded": attempt.fooled,
        "verdict": _verdict(challenge.finds_bias, attempt.fooled),
        "finding": attempt.finding,
        "why": challenge.why,
        "notice": notice(model.encoder, trial.text) if trial.text else None,
    }
