"""Why? One decision from a game, with the numbers that the bot really used."""

from collections.abc import Callable
from pkgutil import resolve_name

import streamlit as st

from engine.contract import require
from engine.messages import Message
from engine.pictomania_state import Round
from models.languages import credit, reader_of
from models.model import Model
from table.pictomania.wording import Wording
from table.player import Player
from ui.lab import where_it_looked
from ui.lab.inputs import Specimen
from ui.serving import runtime
from ui.serving.assets import match_url
from ui.visit import current_language, worded
from ui.widgets import link, sentence, tables_in_one_place

Question = tuple[Specimen, str]
"""The picture and the phrase that the decision turned on."""


def offer_look(question: Question | None, get_model: Callable[[], Model]) -> None:
    if question and st.toggle(worded(Message("why-show-look"))):
        (specimen, phrase), model = question, get_model()
        reader = reader_of(model, [phrase], current_language())
        st.text(worded(Message("why-afresh", model=credit(model, reader), phrase=phrase)))
        where_it_looked.explain(reader, specimen, phrase)


def show(player: Player, match_id: str, asked: str) -> None:
    sitting = runtime.parlour().sitting(player, match_id)
    with sitting.lock:
        table, history = sitting.table, sitting.view.history
        place = int(asked) if asked.isdecimal() and len(asked) < 9 else -1
        revealed = 0 <= place < len(table.moves) and table.rounds[place] < len(history)
        replay = f"&replay={table.rounds[place] + 1}" if revealed and table.match.outcome else ""
    with st.container(horizontal=True):
        link(Message("why-back"), match_url(table.setup.options.game, match_id) + replay)
        link(Message("why-to-lab"), "/lab")
    require(revealed and table.moves[place].thought, Message("no-such-decision"))
    action, thought, finished = (
        table.moves[place].timed.action,
        table.moves[place].thought,
        history[table.rounds[place]],
    )
    assert thought
    remark = thought.remark
    if isinstance(finished, Round):
        remark = Wording(table.setup, finished.topics).remark(remark)
    sentence(Message("why-remark", name=table.setup.names[action.seat], model=thought.model, remark=remark), "good")
    if why := table.setup.game_type.why:
        with tables_in_one_place():
            resolve_name(why)(sitting, finished, action, thought)
