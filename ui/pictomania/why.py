"""Why? for Pictomania: the drawing as a bot saw it, and the odds that it gave each number."""

import streamlit as st

from bots.thoughts import Thought
from cards.ink import picture, without_strays
from engine.contract import Action, require
from engine.messages import Message, sentences
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Round
from table.pictomania.table import PictomaniaTable
from table.pictomania.wording import Wording
from table.sitting import Sitting
from ui import charts
from ui.lab.inputs import Specimen
from ui.lab.why import Question, offer_look
from ui.visit import patient_model, worded
from ui.widgets import gallery, inline, sentence


def _guess(played: Round, thought: Thought, guess: Guess, wording: Wording) -> Question | None:
    strokes = [drawn.points for drawn in played.boards[guess.drawer] if drawn.stroke in thought.seen]
    truth = wording.prompt(played.secrets[guess.drawer].prompt(played.topics))
    labels = [f"{each.number}: {worded(wording.prompt(each.prompt))}" for each in thought.numbers]
    require(len(labels) >= guess.number, Message("why-wrong-round"))
    seen, alone, reasoned = st.columns([1, 2, 2])
    with seen:
        caption: str = Message("why-saw", prompt=truth)
        if len(strokes) < len(thought.seen):
            caption = sentences(caption, Message("why-erased"))
        gallery([(inline(picture(without_strays(strokes))), Message("why-drawing"), caption)], 224)
    with alone:
        sentence(Message("why-alone"))
        charts.bars(labels, [each.alone for each in thought.numbers], Message("why-odds"), "alone", odds=True)
    with reasoned:
        sentence(Message("why-reasoned"))
        charts.bars(labels, [each.odds for each in thought.numbers], Message("why-odds"), "odds", odds=True)
    guessed = worded(wording.prompt(thought.numbers[guess.number - 1].prompt))
    return (Specimen.of_strokes(strokes), guessed) if strokes else None


def show(sitting: Sitting[PictomaniaTable], played: Round, action: Action, thought: Thought) -> None:
    if isinstance(action, Guess):
        wording = Wording(sitting.table.setup, played.topics)
        offer_look(_guess(played, thought, action, wording), lambda: patient_model().for_drawings)
