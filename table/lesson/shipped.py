"""The lessons that come with the app: one folder for each language, whose files have the same names and steps."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from cards.text_files import decode
from engine.messages import Translated
from engine.messages.catalogue import ENGLISH
from table.lesson.plan import Plan, Step, read_plan

_PLANS = Path(__file__).parent / "plans"


def shipped_folder(language: str) -> Path:
    return _PLANS / (language if (_PLANS / language).is_dir() else ENGLISH)


@cache
def _texts() -> dict[str, dict[str, str]]:
    """Return each file's text by its name and language."""
    texts: dict[str, dict[str, str]] = {}
    for file in sorted(_PLANS.glob("*/*.txt")):
        texts.setdefault(file.name, {})[file.parent.name] = decode(file.read_bytes(), file.name)
    return texts


def _translated(texts: dict[str, str]) -> str:
    return Translated(texts[ENGLISH], texts) if texts[ENGLISH] else ""


def _merged(steps: dict[str, Step]) -> Step:
    english = steps[ENGLISH]

    def text(field: str) -> str:
        return _translated({tag: getattr(step, field) for tag, step in steps.items()})

    phrases = tuple(
        _translated({tag: step.phrases[place] for tag, step in steps.items()}) for place in range(len(english.phrases))
    )
    tried = {tag: step.trial.text for tag, step in steps.items() if step.trial}
    trial = english.trial and replace(english.trial, text=_translated(tried))
    return replace(
        english,
        title=text("title"),
        say=text("say"),
        notes=text("notes"),
        clue=text("clue"),
        phrases=phrases,
        trial=trial,
    )


def plan_in_every_language(text: str, name: str) -> Plan:
    """Each student reads a shipped lesson in their own language, and the model is given its English.

    A teacher's own lesson is read as it was written.
    """
    texts = _texts().get(name, {})
    if text not in texts.values():
        return read_plan(text, name)
    plans = {tag: read_plan(each, name) for tag, each in texts.items()}
    steps = zip(*(plan.steps for plan in plans.values()), strict=True)
    return Plan(
        _translated({tag: plan.title for tag, plan in plans.items()}),
        _translated({tag: plan.about for tag, plan in plans.items()}),
        tuple(_merged(dict(zip(plans, each, strict=True))) for each in steps),
    )
