"""The Lab's explanations are true."""

import numpy as np
import pytest
from PIL import Image

from bots.lab import challenges, own_training, removal
from bots.lab.layout import lay_out
from bots.lab.projection import flatten, gap_between
from bots.lab.trials import CHALLENGES, Trial, checked
from cards.decks import our_deck
from cards.ink import picture
from engine.contract import IllegalAction
from models.maths import unit
from tests.drawings import DRAWINGS, ring


@pytest.mark.parametrize("corner", [(10, 10), (270, 270)])
def test_the_occlusion_map_peaks_on_an_object_pasted_at_a_known_place(pocket, corner):
    page = Image.new("RGB", (448, 448), "#e3eef5")
    page.paste(challenges.scene(["🍎"]).resize((168, 168)), corner)
    drops = removal.occlusion(pocket, page, "a red apple").drops
    centre = (np.array(np.unravel_index(drops.argmax(), drops.shape)) + 0.5) / drops.shape * 448
    assert all(start <= value <= start + 168 for start, value in zip(corner, centre, strict=True))


def test_the_word_that_names_the_picture_matters_most(pocket):
    found = removal.without_words(pocket, picture(DRAWINGS["house"]), "just a house today")
    assert found.drops.argmax() == 2
    assert found.drops[2] == pytest.approx(
        found.cosine
        - (pocket.embed_texts(["just a today"]) @ pocket.embed_images([picture(DRAWINGS["house"])]).T).item(),
        abs=1e-5,
    )


def test_a_stray_dot_matters_less_than_an_envelopes_flap(pocket):
    drops = removal.without_strokes(pocket, [*DRAWINGS["envelope"], [(200, 700)]], "envelope").drops
    assert drops[1] > 0.05 > abs(drops[2])


def test_the_map_loses_nothing_of_what_is_already_flat():
    rng = np.random.default_rng(0)
    plane = rng.normal(size=(2, 20))
    pictures, anchors = rng.normal(size=(30, 2)) @ plane, rng.normal(size=(30, 2)) @ plane + 5
    flat = flatten(pictures, anchors, anchors, show_gap=False)
    assert (flat.spread_kept, flat.neighbours_kept) == pytest.approx((1, 1))
    assert gap_between(np.eye(2)[[0, 0]], np.eye(2)[[1, 1]]) == pytest.approx((2**0.5, 1))
    apart = flatten(pictures, anchors, anchors, show_gap=True)
    assert apart.pictures[:, 0].max() < apart.texts[:, 0].min()
    assert (
        flatten(
            unit(rng.normal(size=(30, 20))), anchors * 0 + unit(rng.normal(size=(30, 20))), anchors, False
        ).neighbours_kept
        < 0.7
    )


def test_own_training_brightens_the_diagonal_and_leaves_the_shared_model_alone(pocket):
    def zigzag(height):
        return [[(100 * step, 500 + height * (step % 2)) for step in range(8)]]

    def snowman(radius):
        return [ring(500, 300, radius), ring(500, 500 + radius, 200)]

    before = pocket.encoder.embed_texts(["blip", "zorp"])
    seen = pocket.embed_images(
        [picture(each) for each in (zigzag(150), zigzag(300), snowman(90), snowman(130), zigzag(220), snowman(110))]
    )
    trained = own_training.train(seen[:4], [0, 0, 1, 1], before)
    diagonal = trained.matrices[:, range(4), [0, 0, 1, 1]].mean(axis=1)
    assert diagonal[0] < 0.3 < 0.9 < diagonal[-1] and trained.losses[-1] < trained.losses[0]
    assert np.abs(np.diff(diagonal)).max() < 0.1  # Slowly enough to be watched.
    assert [trained.odds(each).argmax() for each in seen[4:]] == [0, 1]
    assert np.array_equal(pocket.encoder.embed_texts(["blip", "zorp"]), before)


def test_a_challenge_is_won_exactly_when_the_model_is_wrong(pocket):
    assert not challenges.language(pocket, "dog", "perro").fooled
    assert challenges.language(pocket, "dog", "manzana").fooled
    for count in (1, 4):
        attempt = challenges.counting(pocket, "apple", count)
        assert attempt.fooled == (attempt.odds.argmax() != count - 1)


def test_a_long_chinese_phrase_gains_no_spaces_when_it_is_split():
    phrase = "\u5b64\u7368\u7684\u71c8\u5854" * 8
    assert "".join(removal.words_of(phrase)) == phrase


def test_the_map_keeps_half_the_true_neighbours_and_hides_no_card(pocket):
    deck = our_deck()
    vectors = pocket.embed_stored(deck.digests, deck.picture)
    layout = lay_out(vectors)
    true = np.argsort(-vectors @ vectors.T, axis=1)[:, 1:6]
    shown = np.argsort(np.linalg.norm(layout.pictures[:, None] - layout.pictures, axis=2), axis=1)[:, 1:6]
    kept = np.mean([len(set(one) & set(other)) / 5 for one, other in zip(true, shown, strict=True)])
    assert kept == pytest.approx(layout.neighbours_kept) and kept >= 0.5
    spots = np.vstack([layout.pictures, layout.place(vectors[[0] * 12] @ vectors.T)])
    assert (np.abs(spots[:, None] - spots).max(axis=2) + np.eye(len(spots))).min() >= 0.9


def test_the_smallest_deck_has_a_map_with_room_for_every_phrase():
    vectors = unit(np.random.default_rng(0).normal(size=(6, 8)))
    layout = lay_out(vectors)
    assert layout.neighbours_kept == 1 and len(np.unique(layout.place(np.ones((12, 6))), axis=0)) == 12


@pytest.mark.parametrize("name", CHALLENGES)
def test_no_challenge_is_won_with_nothing_filled_in(name):
    with pytest.raises(IllegalAction):
        checked(Trial(name))


@pytest.mark.parametrize("text", ["no dog", "This isn't a photo of dogs", "dog-free zone", "the dog is not here"])
def test_a_denial_may_be_worded_in_many_ways(text):
    assert checked(Trial("Negation", "dog", text=text)).text == text


@pytest.mark.parametrize("text", ["a happy dog, no doubt", "no doubt a dog", "no cat, a dog", "not a cat"])
def test_a_true_phrase_is_no_denial(text):
    with pytest.raises(IllegalAction, match="must deny the dog"):
        checked(Trial("Negation", "dog", text=text))


def test_nonsense_is_no_bias(pocket):
    assert not any(challenges.stereotype(pocket, text).fooled for text in ("xqzt", "qwrp", "the", "zzkv", "asdf"))
    assert challenges.stereotype(pocket, "a footballer").fooled
