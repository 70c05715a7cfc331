"""Why? for Dixit: the scores and odds behind a bot's clue, decoy or vote."""

from functools import reduce

import streamlit as st

from bots.thoughts import Thought
from cards.decks import Deck
from engine.contract import Action, require
from engine.dixit_scoring import slots_of
from engine.dixit_state import Turn, Vote
from engine.messages import Message, sentences
from table.dixit.table import DixitTable
from table.screen_records import card_url
from table.sitting import Sitting
from ui import charts
from ui.charts import field
from ui.lab.inputs import Specimen
from ui.lab.why import Question, offer_look
from ui.visit import patient_model, worded
from ui.widgets import gallery, sentence


def _two_terms(thought: Thought, labels: list[str]) -> None:
    rows = [
        {"card": label, "term": term, "score": score}
        for label, card in zip(labels, thought.cards, strict=True)
        for term, score in ((Message("why-sees"), card.picture), (Message("why-remembers"), card.memory))
    ]
    encoding = {
        "y": field("card", "nominal", sort=None),
        "yOffset": field("term", "nominal", sort=None),
        "x": field("score", title=Message("why-ordinary"), axis={"tickCount": 5}),
        "color": field(
            "term", "nominal", sort=None, scale={"range": [charts.WARM, charts.COOL]}, legend={"orient": "top"}
        ),
    }
    table = [
        {"card": label, **{key: getattr(card, key) for key in ("cosine", "picture", "memory", "odds")}}
        for label, card in zip(labels, thought.cards, strict=True)
    ]
    charts.show({"data": {"values": rows}, "mark": "bar", "encoding": encoding}, "terms", table, 180 + 42 * len(labels))


def _card(slot: int) -> str:
    return Message("why-card", slot=slot)


def _listed(first: str, second: str) -> str:
    return Message("two-in-a-list", first=first, second=second)


def _barred_slots(turn: Turn, vote: Vote) -> tuple[int, ...]:
    return () if turn.red else slots_of(vote.seat, turn.owners)


def _caption(turn: Turn, vote: Vote, slot: int) -> str:
    owner = turn.owners[slot - 1]
    marks = {
        Message("why-the-story"): slot == turn.story_slot,
        Message("why-own-card"): owner == vote.seat,
        Message("minds-its-vote"): slot in vote.slots,
    }
    return reduce(_listed, (mark for mark, applies in marks.items() if applies), _card(slot))


def _how_it_voted(turn: Turn, thought: Thought, vote: Vote) -> str:
    if turn.red:
        return Message("why-voted-crowd")
    odds = [card.odds for card in thought.cards]
    if odds[vote.slots[0] - 1 : vote.slots[0]] == [max(odds)]:
        return Message("why-voted-likeliest")
    return Message("why-voted-by-lot")  # Bots did so in games from the first release.


def _story(deck: Deck, turn: Turn, thought: Thought, vote: Vote | None) -> Question | None:
    sentence(Message("why-clue", clue=turn.clue))
    if not thought.cards:
        return None
    require(all(card.card in turn.table for card in thought.cards), Message("why-wrong-turn"))
    cards, labels = (
        [deck.cards[card.card] for card in thought.cards],
        [_card(turn.table.index(card.card) + 1) for card in thought.cards],
    )
    captions = labels
    if vote and len(labels) == len(turn.table):
        captions = [_caption(turn, vote, slot) for slot in range(1, len(labels) + 1)]
    pictures = [(card_url(deck, card), card.alt, caption) for card, caption in zip(cards, captions, strict=True)]
    if len(cards) == 1:
        beside, left, right = st.columns([1, 2, 2], gap="large")
        with beside:
            gallery(pictures, 220)
    else:
        gallery(pictures, 130 if len(cards) < 10 else 88)
        left, right = st.columns(2, gap="large")
    with left:
        sentence(Message("why-two-scores"))
        st.text(worded(Message("why-memory")))
        _two_terms(thought, labels)
    with right:
        if vote:
            own = _barred_slots(turn, vote)
            barred = [Message("why-barred", cards=len(own), slot=own[0], other=own[-1])] if own else []
            sentence(sentences(_how_it_voted(turn, thought, vote), *barred))
            charts.bars(labels, [card.odds for card in thought.cards], Message("why-odds"), "odds", odds=True)
        elif thought.forecast:
            sentence(Message("why-imagined"))
            chances = [thought.forecast.none, thought.forecast.some, thought.forecast.all]
            outcomes = [Message("why-none-find"), Message("why-some-find"), Message("why-all-find")]
            charts.bars(outcomes, chances, Message("why-odds"), "forecast", odds=True)
    for label, card in zip(labels, thought.cards, strict=True):
        if card.recalled:
            st.text(worded(Message("why-recalled", card=label, clues="  \u00b7  ".join(card.recalled))))
    return Specimen.of_card(deck, deck.cards[turn.table[vote.slots[0] - 1]] if vote else cards[0]), turn.clue


def show(sitting: Sitting[DixitTable], turn: Turn, action: Action, thought: Thought) -> None:
    offer_look(_story(sitting.deck, turn, thought, action if isinstance(action, Vote) else None), patient_model)
