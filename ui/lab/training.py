"""Train your own: a few drawings, a few words, and contrastive training that you can watch."""

import time

import streamlit as st

from bots.lab import own_training
from cards.ink import picture, without_strays
from engine.messages import Message
from engine.pictomania_state import Points
from ui import charts
from ui.lab.inputs import Bench, type_phrases
from ui.screen import sketch_pad
from ui.widgets import gallery, inline, sentence

MOST_WORDS, MOST_EXAMPLES = 4, 4
FRAMES = tuple(range(0, own_training.STEPS + 1, 5))

Examples = list[tuple[str, list[Points]]]


def _keep(word: str, strokes: list[Points]) -> None:
    st.session_state["examples"].append((word, strokes))
    _wipe_pad()


def _wipe_pad() -> None:
    st.session_state["sheets used"] = st.session_state.get("sheets used", 0) + 1


def _collected(examples: Examples, words: list[str], ready: bool) -> None:
    sentence(
        "Press Train."
        if ready
        else "Invent a shape for each word. Draw each at least twice, and keep every drawing under its word."
    )
    for place, word in enumerate(words):
        sentence(f"Word {place + 1}: {word}")
        drawings = [inline(picture(lines), 110) for each, lines in examples if each == word]
        gallery([(drawing, f"A drawing of {word}", "") for drawing in drawings], 90)


def _watch(trained: own_training.Trained, examples: Examples, words: list[str], animate: bool) -> None:
    pictures = [
        (f"{word}, drawing {number}", inline(picture(strokes), 110))
        for number, (word, strokes) in enumerate(examples, 1)
    ]
    frames = FRAMES if animate else (st.slider("Training step", 0, own_training.STEPS, own_training.STEPS),)
    stage = st.empty()
    for frame in frames:
        with stage.container():
            if animate:
                st.progress(frame / own_training.STEPS, Message("lab-training"))
            sentence(
                f"Step {frame}: training pulls each drawing toward its own word and pushes it from the others, so "
                "the blocks on the diagonal light up."
            )
            charts.heat_map(trained.matrices[frame], pictures, words, f"training-step-{frame}", fixed=True)
        time.sleep(0.5 * animate)
    if animate:
        st.rerun()


def show(bench: Bench) -> None:
    left, right = st.columns([1, 2], gap="large")
    with left:
        drawn = sketch_pad(f"training pad {st.session_state.get('sheets used', 0)}", "Your drawing board")
        strokes = without_strays(drawn)
        keeping = st.container()
        words = type_phrases(
            bench, "blip\nzorp", "own words", f"Your words, real or made up: 2 to {MOST_WORDS}, one a line"
        )[:MOST_WORDS]
    kept: Examples = st.session_state.setdefault("examples", [])
    examples = [example for word in words for example in kept if example[0] == word]
    labels = [words.index(word) for word, _ in examples]
    with keeping.container(horizontal=True):
        for place, word in enumerate(words):
            full = labels.count(place) >= MOST_EXAMPLES
            st.button(
                f"Keep as word {place + 1}",
                key=f"keep {place}",
                on_click=_keep,
                args=(word, strokes),
                disabled=not strokes or full,
            )
    with right:
        ready = len(words) > 1 and all(labels.count(place) >= 2 for place in range(len(words)))
        with st.container(horizontal=True):
            animate = st.button("Train", type="primary", disabled=not ready, on_click=_wipe_pad)
            st.button("Throw the drawings away", on_click=kept.clear, disabled=not kept)
        if animate:
            st.session_state["trained on"] = examples
        if not ready or st.session_state.get("trained on") != examples:
            with st.container():  # One element, so that the animation replaces all of it.
                _collected(examples, words, ready)
            return
        seen = bench.model.embed_images([picture(lines) for _, lines in examples])
        trained = own_training.train(seen, labels, bench.model.embed_texts(words))
        if strokes:
            odds = trained.odds(bench.model.embed_images([picture(strokes)])[0])
            sentence(f"Your model calls the new drawing \u201c{words[int(odds.argmax())]}\u201d.", "good")
            charts.bars(words, odds, "odds", "own-model", odds=True)
        elif not animate:
            sentence("Trained! Now draw a new one on the board to test it.", "good")
        _watch(trained, examples, words, animate)
        sentence("The loss measures how wrong the matrix still is.")
        charts.line(
            [{"step": step, "loss": float(loss)} for step, loss in enumerate(trained.losses)],
            "step",
            "loss",
            "loss",
            height=220,
        )
        st.markdown(
            "You trained two small new layers, one for pictures and one for words, starting from random numbers. "
            "They live in this tab alone: the shared model is locked, and nobody else's changes."
        )
