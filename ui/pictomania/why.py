"""Why? for Pictomania: the drawing as a bot saw it, and the odds that it gave each number."""

import streamlit as st

from bots.thoughts import Thought
from cards.ink import picture, without_strays
from engine.contract import Action, require
from engine.messages import Message
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Round
from table.pictomania.table import PictomaniaTable
from table.sitting import Sitting
from ui import charts
from ui.lab.inputs import Specimen
from ui.lab.why import Question, offer_look
from ui.visit import patient_model
from ui.widgets import gallery, inline, sentence


def _guess(played: Round, thought: Thought, guess: Guess) -> Question | None:
    strokes = [drawn.points for drawn in played.boards[guess.drawer] if drawn.stroke in thought.seen]
    truth = played.secrets[guess.drawer].prompt(played.topics)
    labels = [f"{each.number}: {each.prompt}" for each in thought.numbers]
    require(len(labels) >= guess.number, Message("why-wrong-round"))
    seen, alone, reasoned = st.columns([1, 2, 2])
    with seen:
        erased = " Strokes that were erased later are missing here." if len(strokes) < len(thought.seen) else ""
        gallery(
            [
                (
                    inline(picture(without_strays(strokes))),
                    "The drawing when the bot guessed",
                    f"What it saw. The prompt was \u201c{truth}\u201d.{erased}",
                )
            ],
            224,
        )
    with alone:
        sentence("From this drawing alone, each number had these odds, shown with its likeliest prompt.")
        charts.bars(labels, [each.alone for each in thought.numbers], "odds", "alone", odds=True)
    with reasoned:
        sentence("It acted on these. All but novices also use that no two players share a number or a symbol.")
        charts.bars(labels, [each.odds for each in thought.numbers], "odds", "odds", odds=True)
    return (Specimen.of_strokes(strokes), thought.numbers[guess.number - 1].prompt) if strokes else None


def show(sitting: Sitting[PictomaniaTable], played: Round, action: Action, thought: Thought) -> None:
    if isinstance(action, Guess):
        offer_look(_guess(played, thought, action), lambda: patient_model().for_drawings)
