"""The Streamlit forms that the app no longer uses still work for programs that do."""

from streamlit.testing.v1 import AppTest


def page():
    import streamlit as st

    from cards.decks import our_deck
    from tests.toys import toy_model
    from ui.lab.fooling import CHALLENGES
    from ui.lab.inputs import Bench, choose_picture, type_phrases

    bench = Bench(None, toy_model(), our_deck())
    st.text(f"{choose_picture(bench).name}: {type_phrases(bench)[0]}")
    st.text(CHALLENGES["Counting"].ask(bench)().labels[0])


def test_a_page_that_is_built_from_them_runs():
    app = AppTest.from_function(page, default_timeout=300).run()
    assert not app.exception
    assert [text.value for text in app.text] == ["snail-lighthouse: a snail", "one cat"]
