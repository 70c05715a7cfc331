"""Why? for Dixit: the scores and odds behind a bot's clue, decoy or vote."""

import streamlit as st

from bots.thoughts import Thought
from cards.decks import Deck
from engine.contract import Action, require
from engine.dixit_scoring import slots_of
from engine.dixit_state import Turn, Vote
from engine.messages import Message
from table.dixit.table import DixitTable
from table.screen_records import card_url
from table.sitting import Sitting
from ui import charts
from ui.charts import field
from ui.lab.inputs import Specimen
from ui.lab.why import Question, offer_look
from ui.visit import patient_model
from ui.widgets import gallery, sentence


def _two_terms(thought: Thought, labels: list[str]) -> None:
    rows = [
        {"card": label, "term": term, "score": score}
        for label, card in zip(labels, thought.cards, strict=True)
        for term, score in (("what it sees", card.picture), ("clues it remembers", card.memory))
    ]
    encoding = {
        "y": field("card", "nominal", sort=None),
        "yOffset": field("term", "nominal", sort=None),
        "x": field("score", title="0 is an ordinary match", axis={"tickCount": 5}),
        "color": field(
            "term", "nominal", sort=None, scale={"range": [charts.WARM, charts.COOL]}, legend={"orient": "top"}
        ),
    }
    table = [
        {"card": label, **{key: getattr(card, key) for key in ("cosine", "picture", "memory", "odds")}}
        for label, card in zip(labels, thought.cards, strict=True)
    ]
    charts.show({"data": {"values": rows}, "mark": "bar", "encoding": encoding}, "terms", table, 180 + 42 * len(labels))


def _barred_slots(turn: Turn, vote: Vote) -> tuple[int, ...]:
    return () if turn.red else slots_of(vote.seat, turn.owners)


def _caption(turn: Turn, vote: Vote, slot: int) -> str:
    owner = turn.owners[slot - 1]
    marks = {
        "\u2605 the story": slot == turn.story_slot,
        "its own card": owner == vote.seat,
        "its vote": slot in vote.slots,
    }
    return ", ".join([f"card {slot}", *(mark for mark, applies in marks.items() if applies)])


def _how_it_voted(turn: Turn, thought: Thought, vote: Vote) -> str:
    if turn.red:
        return "From the sums, it expected the votes to fall like this. It sought a crowd, but not the red marker."
    odds = [card.odds for card in thought.cards]
    if odds[vote.slots[0] - 1 : vote.slots[0]] == [max(odds)]:
        return "The sums gave these odds that each card is the story, and it voted for the likeliest."
    return "The sums gave these odds, and it drew its vote by them."  # Bots did so in games from the first release.


def _story(deck: Deck, turn: Turn, thought: Thought, vote: Vote | None) -> Question | None:
    sentence(f"The clue was \u201c{turn.clue}\u201d.")
    if not thought.cards:
        return None
    require(all(card.card in turn.table for card in thought.cards), Message("why-wrong-turn"))
    cards, labels = (
        [deck.cards[card.card] for card in thought.cards],
        [f"card {turn.table.index(card.card) + 1}" for card in thought.cards],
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
        sentence("Each card gets two scores: one for its picture, and one for the clues remembered for it.")
        st.text(
            "Bots remember the clues that you gave and, for our own deck, some 600 texts a card that a language model "
            "wrote. The more they remember of a card, the less its picture counts. Each bot heeds its own share."
        )
        _two_terms(thought, labels)
    with right:
        if vote:
            own = [labels[slot - 1] for slot in _barred_slots(turn, vote)]
            barred = f" It may not vote for its own {' or '.join(own)}, so that gets 0%." if own else ""
            sentence(_how_it_voted(turn, thought, vote) + barred)
            charts.bars(labels, [card.odds for card in thought.cards], "odds", "odds", odds=True)
        elif thought.forecast:
            sentence("It imagined the decoys that others might hold, and how they would vote.")
            chances = [thought.forecast.none, thought.forecast.some, thought.forecast.all]
            charts.bars(["none find it", "some find it", "all find it"], chances, "odds", "forecast", odds=True)
    for label, card in zip(labels, thought.cards, strict=True):
        if card.recalled:
            st.text(f"Nearest remembered clues for {label}: " + "  \u00b7  ".join(card.recalled))
    return Specimen.of_card(deck, deck.cards[turn.table[vote.slots[0] - 1]] if vote else cards[0]), turn.clue


def show(sitting: Sitting[DixitTable], turn: Turn, action: Action, thought: Thought) -> None:
    offer_look(_story(sitting.deck, turn, thought, action if isinstance(action, Vote) else None), patient_model)
