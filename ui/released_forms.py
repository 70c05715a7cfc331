"""Streamlit forms that were released, and that the app's own pages no longer use. `ui/released.py` forwards to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import streamlit as st

from bots.lab import trials
from bots.lab.challenges import COUNTS, THINGS, Attempt
from cards.decks import Deck, DeckCard
from cards.pictures import read_picture
from engine.dixit import MAX_CLUE
from models.model import Model
from table.screen_records import card_url
from ui.lab.inputs import FIRST_CARD, MOST_PHRASES, PHRASES, Bench, Specimen, notices_about
from ui.screen import screen, sketch_pad
from ui.widgets import gallery, inline, sentence

Trial = Callable[[], Attempt]


def warn_unreadable(model: Model, texts: Sequence[str]) -> None:
    for warning in notices_about(model, texts):
        sentence(warning, "bad")


def choose_part(label: str, parts: Sequence[str], name: str) -> str:
    """Show a page's own tabs. The address holds the choice under `name`, so that links, Back and Forward work."""
    screen("styles")
    key, asked = f"part {label}", st.query_params.get(name)
    st.session_state[key] = asked if asked in parts else parts[0]

    def write_address() -> None:
        """Only a press writes it. Streamlit would give a write on arrival to the page that is being left."""
        st.query_params[name] = st.session_state[key]

    return str(st.pills(label, parts, required=True, key=key, on_change=write_address, label_visibility="collapsed"))


def confirmed(label: str, warning: str, key: str) -> bool:
    """A button for what cannot be undone, which asks once more."""
    with st.popover(label, key=f"ask {key}"):
        st.text(warning)
        return st.button(f"Yes, {label.lower()}", key=f"confirm {key}", type="primary")


def card_title(card: DeckCard) -> str:
    """Our cards' file names are no descriptions, so they go by their alt text."""
    return card.alt if card.key == card.name else card.name


def choose_card(deck: Deck, key: str) -> int:
    first = next((place for place, card in enumerate(deck.cards) if card.key == FIRST_CARD), 0)
    return st.selectbox(
        "Card (type to search)",
        range(len(deck.cards)),
        first,
        lambda place: card_title(deck.cards[place]),
        key=f"{key} {deck.id}",
    )


def own_picture(source: str | None, key: str) -> Specimen | None:
    """Return the drawing, upload or photo that `source` names, once there is one."""
    if source == "Draw":
        strokes = sketch_pad(f"{key} pad", "Your drawing board")
        return Specimen.of_strokes(strokes) if strokes else None
    file = None
    if source == "Upload":
        file = st.file_uploader("A picture", key=f"{key} upload", max_upload_size=200)
    elif source == "Camera":
        file = st.camera_input(
            "A photo. Browsers allow the camera only on the machine that runs the app; elsewhere, use Upload.",
            key=f"{key} camera",
        )
    if file is None:
        return None
    image = read_picture(file, file.name)
    return Specimen("your picture", image, inline(image))


def choose_picture(bench: Bench) -> Specimen | None:
    source = st.segmented_control(
        "Picture", ["Card", "Draw", "Upload", "Camera"], default="Card", required=True, key="source"
    )
    if source == "Card":
        card = bench.deck.cards[choose_card(bench.deck, "card")]
        gallery([(card_url(bench.deck, card), card.alt, "")], 190)
        return Specimen.of_card(bench.deck, card)
    specimen = own_picture(source, "lab")
    if specimen and source == "Upload":
        gallery([(specimen.url, "Your picture", "")], 240)
    return specimen


def type_phrases(
    bench: Bench, default: str = PHRASES, key: str = "phrases", label: str = "Phrases, one a line"
) -> list[str]:
    typed = st.text_area(
        label, default, key=key, height=150, max_chars=MOST_PHRASES * MAX_CLUE, persist_state="session"
    )
    phrases = list(dict.fromkeys(filter(None, map(str.strip, typed.splitlines()))))
    if len(phrases) > MOST_PHRASES:
        sentence(f"Only the first {MOST_PHRASES} phrases are used.", "bad")
    warn_unreadable(bench.model, phrases[:MOST_PHRASES])
    return phrases[:MOST_PHRASES]


def type_phrase(bench: Bench, label: str, default: str, key: str) -> str:
    phrase = st.text_input(label, default, key=key, max_chars=MAX_CLUE, persist_state="session").strip()
    warn_unreadable(bench.model, [phrase] if phrase else [])
    return phrase


@dataclass(frozen=True)
class Challenge:
    aim: str
    ask: Callable[[Bench], Trial]
    why: str
    axis: str = "odds"


def _ask(name: str, bench: Bench) -> Trial:
    fields = trials.CHALLENGES[name].fields
    thing, other = (
        st.selectbox(fields[field], list(THINGS), first, key=f"fool {name} {field}") if field in fields else ""
        for first, field in enumerate(("thing", "other"))
    )
    count = st.slider(fields["count"], 1, len(COUNTS)) if "count" in fields else 0
    text = type_phrase(bench, fields["text"], "", f"fool {name}") if "text" in fields else ""
    trial = trials.Trial(name, thing, other, count, text)
    return lambda: trials.CHALLENGES[name].attempt(bench.model, trials.checked(trial))


_AXES = {"Word order": "each picture's odds for its own phrase"}
CHALLENGES = {
    name: Challenge(each.aim, partial(_ask, name), each.why, _AXES.get(name, Challenge.axis))
    for name, each in trials.CHALLENGES.items()
}
