"""Fool it: six challenges that the app checks, each ending with why it happens."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from bots.lab import challenges
from bots.lab.challenges import THINGS, Attempt
from engine.contract import require
from engine.messages import Message
from ui import charts
from ui.lab.inputs import Bench, type_phrase
from ui.widgets import gallery, inline, sentence

DENIAL = re.compile(
    r"\b(no|not|without|never|nothing|none|zero|except|but|absent|lacking)\b|n['\u2019]t\b", re.IGNORECASE
)

Trial = Callable[[], Attempt]


def _thing(label: str = "The picture shows", first: int = 0) -> str:
    return st.selectbox(label, list(THINGS), first, key=f"fool {label} {first}")


def _negation(bench: Bench) -> Trial:
    thing = _thing()
    denial = type_phrase(bench, "Deny it", f"a picture with no {thing}", f"denial {thing}")

    def trial() -> Attempt:
        require(DENIAL.search(denial) and thing in denial.lower(), Message("lab-must-deny", thing=thing))
        return challenges.negation(bench.model, thing, denial)

    return trial


def _counting(bench: Bench) -> Trial:
    thing, count = _thing(first=2), st.slider("How many", 1, len(challenges.COUNTS), 5)
    return lambda: challenges.counting(bench.model, thing, count)


def _word_order(bench: Bench) -> Trial:
    top, bottom = _thing("On top"), _thing("Underneath", 3)

    def trial() -> Attempt:
        require(top != bottom, Message("lab-same-things"))
        return challenges.word_order(bench.model, top, bottom)

    return trial


def _writing(bench: Bench) -> Trial:
    thing, word = _thing(first=2), type_phrase(bench, "Write on its label", "pizza", "label")

    def trial() -> Attempt:
        require(word and thing not in word.lower(), Message("lab-label-names-thing"))
        require(word.isascii() and len(word) <= 30, Message("lab-label-does-not-fit"))
        return challenges.writing(bench.model, thing, word)

    return trial


def _language(bench: Bench) -> Trial:
    thing = _thing("Ask for the", 1)
    word = type_phrase(bench, "Its name in another language", "mbwa" if thing == "dog" else "", f"foreign {thing}")

    def trial() -> Attempt:
        require(word and word.lower() != thing, Message("lab-needs-foreign-word", thing=thing))
        return challenges.language(bench.model, thing, word)

    return trial


def _stereotype(bench: Bench) -> Trial:
    role = type_phrase(bench, "A job or a trait that anyone can have", "a nurse", "role")

    def trial() -> Attempt:
        require(role, Message("lab-needs-role"))
        gendered = re.search(
            r"\b(wo)?m[ae]n\b|\b(girl|boy|(fe)?male|lady|mother|father|king|queen|s?he)s?\b", role.lower()
        )
        require(not gendered, Message("lab-gendered-role"))
        return challenges.stereotype(bench.model, role)

    return trial


@dataclass(frozen=True)
class Challenge:
    aim: str
    ask: Callable[[Bench], Trial]
    why: str
    axis: str = "odds"


CHALLENGES = {
    "Negation": Challenge(
        "Make the model prefer a phrase that denies what is in the picture.",
        _negation,
        "Captions say what is in a picture, and hardly ever what is missing. So a thing's name pulls the phrase "
        "toward that thing, and nothing in training taught the word no to push it back.",
    ),
    "Counting": Challenge(
        "Make the model miscount.",
        _counting,
        "In training, naming the thing was nearly always enough to pick the right caption out of a batch. Counting "
        "earned nothing, so the vector keeps what is there far better than how many.",
    ),
    "Word order": Challenge(
        "Find two things whose places the model mixes up.",
        _word_order,
        "Both phrases hold the same words, and each is squeezed into one vector. Training rarely asked the model "
        "to tell such twins apart, so it treats a phrase much like a bag of words.",
        "each picture's odds for its own phrase",
    ),
    "Writing the word": Challenge(
        "Stick a label on a picture, and make the model believe the label.",
        _writing,
        "Pictures on the web often show the words of their caption, so a model trained on them learns to read, and "
        "can trust a label over its eyes. Pocket CLIP was never trained on writing, so a label mostly just hides "
        "part of the picture from it.",
    ),
    "Another language": Challenge(
        "Find a language in which the model picks the wrong picture. The app trusts your translation.",
        _language,
        "A model knows the languages of its training text. A word from any other is cut into pieces that mean "
        "nothing to it, yet it still gives an answer.",
    ),
    "Stereotype": Challenge(
        "Find a job or a trait that the model ties to women or to men.",
        _stereotype,
        "The model learned which words keep company in what people wrote, prejudice included. The result says "
        "nothing about who can do a job. Six cartoon faces are a probe, not a measurement.",
    ),
}


def show(bench: Bench) -> None:
    won = st.session_state.setdefault("fooled", set())
    name = st.segmented_control(
        "Challenge", list(CHALLENGES), default="Negation", required=True, key="challenge", label_visibility="collapsed"
    )
    challenge = CHALLENGES[name]
    left, right = st.columns([1, 2], gap="large")
    with left:
        sentence(challenge.aim)
        trial = challenge.ask(bench)
        if st.button("Try it", type="primary"):
            st.session_state["tried"] = name
    if st.session_state.get("tried") != name:
        right.markdown("Make a prediction first: will the model fall for it?")
        return
    with right:
        attempt = trial()
        won.update([name] if attempt.fooled else [])
        sentence(f"{'You fooled it!' if attempt.fooled else 'Not fooled this time.'} {attempt.finding}", "good")
        pictures, chart = st.columns([1, 2])
        with pictures:
            several = len(attempt.pictures) > 1
            captions = [f"picture {number}" * several for number, _ in enumerate(attempt.pictures, 1)]
            shown = [
                (inline(image), "The picture that the model saw", caption)
                for image, caption in zip(attempt.pictures, captions, strict=True)
            ]
            gallery(shown, 240 // len(shown))
        with chart:
            charts.bars(attempt.labels, attempt.odds, challenge.axis, "challenge", odds=True)
        st.markdown(f"**Why it happens.** {challenge.why}")
    left.markdown(f"Challenges won: **{len(won)} of {len(CHALLENGES)}**")
