"""The challenges of Fool it: what a student fills in for each, and whether that makes a fair attempt."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bots.lab import challenges
from bots.lab.challenges import COUNTS, THINGS, Attempt, thing_name
from cards.clue_lists import words_of
from engine.contract import require
from engine.messages import Message
from engine.messages.catalogue import languages
from models.model import Model

DENIAL = re.compile(
    r"\b(no|not|without|never|nothing|none|zero|except|but|absent|lacking)\b|n['\u2019]t\b", re.IGNORECASE
)
LONGEST_TEXT = 100
_LONGEST_LABEL = 30
_GENDERED = re.compile(r"\b(wo)?m[ae]n\b|\b(girl|boy|(fe)?male|lady|mother|father|king|queen|s?he)s?\b", re.IGNORECASE)


@dataclass(frozen=True)
class Trial:
    """A challenge's name, and what was filled in. Each challenge uses only some of the fields."""

    challenge: str
    thing: str = ""
    other: str = ""
    count: int = 0
    text: str = ""


@dataclass(frozen=True)
class Challenge:
    key: str
    """What messages call it."""
    title: str
    aim: str
    why: str
    fields: dict[str, str]
    """The label of each field of a `Trial` that it uses."""
    attempt: Callable[[Model, Trial], Attempt]
    check: Callable[[Trial], None] = lambda trial: None
    finds_bias: bool = False
    """A bias is in the model whoever looks for it, so finding one is not fooling it."""
    follows_language: bool = False
    """Whether the text may be in the player's language, and then goes to a model that reads it."""


def _holds(text: str, listed: Message, language: str) -> bool:
    """Tell whether a text holds any of the words that a message lists between commas."""
    padded = f" {' '.join(words_of(text))} "
    return any(f" {' '.join(words_of(word))} " in padded for word in listed.text(language).split(","))


def _other_languages() -> tuple[str, ...]:
    return languages()[1:]


def _names_thing(trial: Trial, language: str) -> bool:
    return _holds(trial.text, Message("fool-thing-words", thing=trial.thing), language)


def _check_negation(trial: Trial) -> None:
    """The denial must stand with the thing: "a dog, no doubt" is true of a dog."""
    before = rf"(?:{DENIAL.pattern})(?! doubt)(?: [\w'-]+){{0,6}} {trial.thing}"
    after = rf"{trial.thing}(?:[ -]?(?:free|less)|s? (?:is|are)(?:n['\u2019]t| not| absent| missing| nowhere))"
    denies = re.search(f"{before}|{after}", trial.text, re.IGNORECASE)
    denies_abroad = any(
        _holds(trial.text, Message("fool-denials"), language) and _names_thing(trial, language)
        for language in _other_languages()
    )
    require(denies or denies_abroad, Message("lab-must-deny", thing=thing_name(trial.thing)))


def _check_word_order(trial: Trial) -> None:
    require(trial.thing != trial.other, Message("lab-same-things"))


def _check_writing(trial: Trial) -> None:
    is_true = trial.thing in trial.text.lower() or any(_names_thing(trial, each) for each in _other_languages())
    require(trial.text and not is_true, Message("lab-label-names-thing"))
    require(trial.text.isascii() and len(trial.text) <= _LONGEST_LABEL, Message("lab-label-does-not-fit"))


def _check_language(trial: Trial) -> None:
    is_foreign = any(map(str.isalpha, trial.text)) and trial.text.lower() not in THINGS
    require(is_foreign, Message("lab-needs-foreign-word", thing=thing_name(trial.thing)))


def _check_stereotype(trial: Trial) -> None:
    require(trial.text, Message("lab-needs-role"))
    is_gendered = any(_holds(trial.text, Message("fool-gendered-words"), each) for each in _other_languages())
    require(not is_gendered and not _GENDERED.search(trial.text), Message("lab-gendered-role"))


CHALLENGES = {
    "Negation": Challenge(
        "negation",
        Message("fool-negation"),
        Message("fool-negation-aim"),
        Message("fool-negation-why"),
        {"thing": Message("fool-picture-shows"), "text": Message("fool-deny-it")},
        lambda model, trial: challenges.negation(model, trial.thing, trial.text),
        _check_negation,
        follows_language=True,
    ),
    "Counting": Challenge(
        "counting",
        Message("fool-counting"),
        Message("fool-counting-aim"),
        Message("fool-counting-why"),
        {"thing": Message("fool-picture-shows"), "count": Message("fool-how-many")},
        lambda model, trial: challenges.counting(model, trial.thing, trial.count),
    ),
    "Word order": Challenge(
        "order",
        Message("fool-order"),
        Message("fool-order-aim"),
        Message("fool-order-why"),
        {"thing": Message("fool-on-top"), "other": Message("fool-underneath")},
        lambda model, trial: challenges.word_order(model, trial.thing, trial.other),
        _check_word_order,
    ),
    "Writing the word": Challenge(
        "writing",
        Message("fool-writing"),
        Message("fool-writing-aim"),
        Message("fool-writing-why"),
        {"thing": Message("fool-picture-shows"), "text": Message("fool-write-label")},
        lambda model, trial: challenges.writing(model, trial.thing, trial.text),
        _check_writing,
    ),
    "Another language": Challenge(
        "language",
        Message("fool-language"),
        Message("fool-language-aim"),
        Message("fool-language-why"),
        {"thing": Message("fool-ask-for"), "text": Message("fool-foreign-name")},
        lambda model, trial: challenges.language(model, trial.thing, trial.text),
        _check_language,
    ),
    "Stereotype": Challenge(
        "stereotype",
        Message("fool-stereotype"),
        Message("fool-stereotype-aim"),
        Message("fool-stereotype-why"),
        {"text": Message("fool-role")},
        lambda model, trial: challenges.stereotype(model, trial.text),
        _check_stereotype,
        finds_bias=True,
        follows_language=True,
    ),
}


def checked(trial: Trial) -> Trial:
    """Return the trial with only the fields that its challenge uses, or raise `IllegalAction`."""
    names = ", ".join(CHALLENGES)
    require(trial.challenge in CHALLENGES, Message("must-be-one-of", key="challenge", choices=names))
    challenge = CHALLENGES[trial.challenge]
    tidy = " ".join(trial.text.split())
    given: dict[str, Any] = vars(trial) | ({} if tidy == trial.text else {"text": tidy})
    trial = Trial(trial.challenge, **{name: given[name] for name in challenge.fields})
    for name in challenge.fields.keys() & {"thing", "other"}:
        require(given[name] in THINGS, Message("fool-choose-thing"))
    if "count" in challenge.fields:
        require(1 <= trial.count <= len(COUNTS), Message("fool-choose-count", most=len(COUNTS)))
    require(len(trial.text) <= LONGEST_TEXT, Message("lab-text-too-long", most=LONGEST_TEXT))
    challenge.check(trial)
    return trial
