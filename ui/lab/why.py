"""Why? One decision from a game, with the numbers that the bot really used."""

import streamlit as st

from bots.thoughts import Thought
from cards.decks import Deck
from cards.ink import picture, without_strays
from engine.contract import require
from engine.dixit_scoring import slots_of
from engine.dixit_state import Turn, Vote
from engine.pictomania_scoring import Guess
from engine.pictomania_state import Round
from table.player import Player
from ui import charts
from ui.charts import field
from ui.lab import looking
from ui.lab.inputs import Specimen
from ui.serving import runtime
from ui.serving.assets import card_url, match_url
from ui.visit import patient_model
from ui.widgets import gallery, inline, link, sentence

Question = tuple[Specimen, str]
"""The picture and the phrase that the decision turned on."""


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


def _is_party(turn: Turn) -> bool:
    return any(cast.red for cast in turn.votes)


def _barred_slots(turn: Turn, vote: Vote) -> tuple[int, ...]:
    return () if _is_party(turn) else slots_of(vote.seat, turn.owners)


def _caption(turn: Turn, vote: Vote, slot: int) -> str:
    owner = turn.owners[slot - 1]
    marks = {
        "\u2605 the story": owner == turn.storyteller and not _is_party(turn),
        "its own card": owner == vote.seat,
        "its vote": slot in vote.slots,
    }
    return ", ".join([f"card {slot}", *(mark for mark, applies in marks.items() if applies)])


def _how_it_voted(turn: Turn, thought: Thought, vote: Vote) -> str:
    if _is_party(turn):
        return "From the sums, it expected the votes to fall like this. It sought a crowd, but not the red marker."
    odds = [card.odds for card in thought.cards]
    if odds[vote.slots[0] - 1 : vote.slots[0]] == [max(odds)]:
        return "The sums gave these odds that each card is the story, and it voted for the likeliest."
    return "The sums gave these odds, and it drew its vote by them."  # Bots did so in games from the first release.


def _story(deck: Deck, turn: Turn, thought: Thought, vote: Vote | None) -> Question | None:
    sentence(f"The clue was \u201c{turn.clue}\u201d.")
    if not thought.cards:
        return None
    require(all(card.card in turn.table for card in thought.cards), "This explanation does not belong to its turn.")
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


def _guess(played: Round, thought: Thought, guess: Guess) -> Question | None:
    strokes = [drawn.points for drawn in played.boards[guess.drawer] if drawn.stroke in thought.seen]
    truth = played.secrets[guess.drawer].prompt(played.topics)
    labels = [f"{each.number}: {each.prompt}" for each in thought.numbers]
    require(len(labels) >= guess.number, "This explanation does not belong to its round.")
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


def show(player: Player, match_id: str, asked: str) -> None:
    sitting = runtime.parlour().sitting(player, match_id)
    with sitting.lock:
        table, history = sitting.table, sitting.view.history
        place = int(asked) if asked.isdecimal() and len(asked) < 9 else -1
        revealed = 0 <= place < len(table.moves) and table.rounds[place] < len(history)
        replay = f"&replay={table.rounds[place] + 1}" if revealed and table.match.outcome else ""
    with st.container(horizontal=True):
        link("\u2190 Back to the game", match_url(table.setup.options.game, match_id) + replay)
        link("On to the Lab's tools \u2192", "/lab")
    require(revealed and table.moves[place].thought, "There is no revealed decision at this address.")
    action, thought, finished = (
        table.moves[place].timed.action,
        table.moves[place].thought,
        history[table.rounds[place]],
    )
    assert thought
    sentence(f"{table.setup.names[action.seat]}, seeing with {thought.model}: {thought.remark}", "good")
    if isinstance(finished, Turn):
        question = _story(sitting.deck, finished, thought, action if isinstance(action, Vote) else None)
    else:
        question = _guess(finished, thought, action) if isinstance(action, Guess) else None
    if question and st.toggle("Show where it looked"):
        model = patient_model() if isinstance(finished, Turn) else patient_model().for_drawings
        st.text(f"Worked out afresh with {model.title}, from the picture alone, for \u201c{question[1]}\u201d.")
        looking.explain(model, *question)
