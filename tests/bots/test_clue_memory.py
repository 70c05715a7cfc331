"""What bots remember, how they forgive spelling, and how far they trust their eyes."""

import threading

import numpy as np
import pytest

from bots.characters import CAREFUL
from bots.clue_memory import ClueMemory
from bots.clue_reading import ClueReader
from bots.wording import WordingIndex
from cards.associations import salience
from cards.decks import our_deck
from models.model import Model
from table.brains import Brains
from tests.toys import ToyEncoder


@pytest.mark.parametrize(
    ("clue", "card", "recalled"),
    [
        ("walle", "robot-flower", "wall-e"),
        ("Wall E!", "robot-flower", "wall-e"),
        ("simba", "mirror-lion", "simba"),
        ("simbba", "mirror-lion", "simba"),
        ("pinochio", "puppet-scissors", "pinocchio"),
        ("thelionking", "mirror-lion", "the lion king"),
    ],
)
def test_bots_know_names_however_they_are_spelt(simulator, clue, card, recalled):
    reader, place = simulator.knowledge.reader(), simulator.knowledge.places[card]
    assert place in np.argsort(-reader.read([clue]).fit()[0])[:3]
    assert recalled in map(str.lower, reader.explain(clue, [place], np.ones(1), CAREFUL)[0].recalled)


@pytest.mark.parametrize("clue", ["amelie", "AMÉLIE", "Amélie?", "ａｍｅｌｉｅ"])
def test_case_accents_and_punctuation_change_no_wording(clue):
    overlap = WordingIndex(["Amélie", "zoo"]).overlap(clue)
    assert overlap.tolist() == [1, 0]


@pytest.mark.parametrize("clue", ["", "?!", "\U0001f680", "x" * 2000, "孤獨"])
def test_a_clue_without_known_letters_still_gets_finite_scores(toy, clue):
    memory = ClueMemory(toy, [(0, "???"), (1, "moon")])
    assert np.isfinite(ClueReader(toy, toy.embed_texts(["moon", "boat", "fox"]), [memory]).read([clue]).fit()).all()


def test_a_kind_and_an_early_place_give_a_text_weight():
    first, second, thing, unknown = salience([("a", "leaps"), ("a", "leaps"), ("a", "things"), ("a", "None")])
    assert first > second > thing and unknown == 1


def test_having_many_clues_is_no_merit(pocket):
    clues = [
        f"{one} {other}" for one in ["lost", "quiet", "royal", "frozen"] for other in ["boat", "song", "dog", "wish"]
    ]
    memory = ClueMemory(pocket, [(0, clue) for clue in clues], 4)
    reader = ClueReader(pocket, np.zeros((5, 384), dtype=np.float32), [memory])
    unrelated = reader.read(["algebra", "breakfast time", "Napoleon", "jealousy"]).memory[:, 0]
    assert unrelated.max() < 0.5 and reader.read(["royal dog"]).memory[0, 0] > 3


def test_pictures_that_do_not_show_their_clues_are_not_trusted_and_cost_nothing(simulator):
    ours, clues = simulator.knowledge.reader(), ["a lonely voyage", "music at night", "Icarus"]
    misled = ClueReader(ours.model, np.roll(ours.pictures, 1, axis=0), ours.memories)
    assert ours.trust.mean() > 0.9 and misled.trust.mean() < 0.1
    assert np.abs(misled.read(clues).picture).mean() < 0.02 * np.abs(misled.read(clues).memory).max()
    assert ClueReader(ours.model, misled.pictures).trust.min() == 1  # With no memory, the eyes are all that there is.


def test_a_first_game_does_not_wait_for_the_associations():
    may_learn = threading.Event()

    class Slow(ToyEncoder):
        def embed_texts(self, texts):
            assert "Simba" not in texts or may_learn.wait(600)
            return super().embed_texts(texts)

    brains = Brains(None, None, load=lambda *_: Model(Slow()))
    knowledge = brains.knowledge(our_deck(), None)
    early = knowledge.reader()
    assert brains.learning and "Simba" not in early.memories[0].clues
    may_learn.set()
    knowledge.learn_the_rest()
    assert "Simba" in knowledge.reader().memories[0].clues and "Simba" not in early.memories[0].clues
