"""What ships: the deck, its clues, the topic cards and their doodles."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from cards import clue_lists
from cards.associations import associations
from cards.decks import BACK, our_deck
from cards.doodles import BadRecipe, doodle
from cards.haste import hurried
from cards.ink import BOARD, clusters, picture
from cards.motifs import OWN_STROKES, UnknownMotif
from cards.render import ART, render
from cards.topics import LEVELS, deal_topics, recipes_for, stand_together, topic_cards
from engine.pictomania import check_whole_drawing


def test_the_deck_is_84_different_cards_each_with_a_source_and_an_alt_text():
    cards = our_deck().cards
    assert len(set(our_deck().digests)) == len({card.alt for card in cards}) == 84
    assert {Image.open(file).size for file in (BACK, *(card.file for card in cards))} == {(600, 900)}
    assert sum(card.file.stat().st_size for card in cards) + BACK.stat().st_size < 10e6
    assert not any("<text" in (ART / f"{card.name}.svg").read_text("utf-8") for card in cards)


def test_a_shipped_card_is_what_its_scene_renders_to():
    card = our_deck().cards[0]
    difference = np.asarray(render(ART / f"{card.name}.svg"), dtype=float) - np.asarray(card.open())
    assert np.abs(difference).mean() < 5


def test_every_card_has_a_hundred_clues_and_no_spoken_one_is_remembered():
    assert min(len(set(map(clue_lists.plain, clues))) for clues in clue_lists.written().values()) >= 100
    spoken, known = (
        {clue_lists.spelling(clue) for clues in side.values() for clue in clues}
        for side in (clue_lists.repertoire(), clue_lists.remembered())
    )
    assert not spoken & known
    assert min(map(len, clue_lists.repertoire().values())) >= 30


def test_every_card_has_five_hundred_associations_of_every_kind():
    assert min(len(set(map(clue_lists.spelling, texts))) for texts in clue_lists.remembered().values()) >= 500
    for texts in associations().values():
        assert {kind for kind, _ in texts} == {"captions", "things", "leaps", "words", "names", "sayings"}
        assert all(text.strip() == text != "" and "|" not in text for _, text in texts)


def test_no_spoken_clue_is_a_caption_or_a_prompt_that_pocket_was_trained_on():
    from models.training.fitting import card_captions

    trained = [caption for captions in card_captions().values() for caption in captions]
    trained += [prompt for card in topic_cards() for prompt in card.prompts]
    spoken = {clue_lists.plain(clue) for clues in clue_lists.repertoire().values() for clue in clues}
    assert not spoken & set(map(clue_lists.plain, trained))


def test_there_are_132_topic_cards_with_no_prompt_twice():
    assert Counter(card.level for card in topic_cards()) == dict.fromkeys(LEVELS, 33)
    assert len({clue_lists.plain(prompt) for card in topic_cards() for prompt in card.prompts}) == 924


def test_no_motif_of_ours_is_defined_twice():
    rows = [row for file in OWN_STROKES.glob("*.txt") for row in file.read_text("utf-8").splitlines()]
    names = [row.partition("=")[0].strip() for row in rows if row.strip() and not row.startswith("#")]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("level", LEVELS)
def test_every_prompt_renders_and_never_the_same_twice(level):
    rng = np.random.default_rng(0)
    prompts = [prompt for card in topic_cards() if card.level == level for prompt in card.prompts]
    for recipe in (recipe for prompt in prompts for recipe in recipes_for(prompt)):
        one, other = ([stroke for part in doodle(recipe, rng) for stroke in part] for _ in range(2))
        assert one != other, recipe
        assert all(0 <= value <= BOARD for stroke in one for point in stroke for value in point), recipe
        assert 0.005 < (np.asarray(picture(one)) < 128).mean() < 0.5, recipe
    assert level == "green" or np.mean([len(recipes_for(prompt)) > 1 for prompt in prompts]) > 0.8


@pytest.mark.parametrize("recipe", ["", "no-such-motif", "🐱@1,2", "🐱@1..,2,3", "{}", "🐱 🐱 🐱 🐱 🐱"])
def test_a_bad_recipe_says_so(recipe):
    with pytest.raises((BadRecipe, UnknownMotif)):
        doodle(recipe, np.random.default_rng(0))


@pytest.mark.parametrize("level", [*LEVELS, "rising"])
def test_no_card_comes_twice_and_confusable_ones_never_stand_together(level):
    by_prompts = {card.prompts: card for card in topic_cards()}
    for seed in range(150):
        rounds = [[by_prompts[prompts] for prompts in cards] for cards in deal_topics(level, seed)]
        assert [len(cards) for cards in rounds] == [6] * 5
        assert len({card for cards in rounds for card in cards}) == 30
        assert all(stand_together(*pair) for cards in rounds for pair in combinations(cards, 2))
        assert rounds[-1][0].level == ("purple" if level == "rising" else level)


@pytest.mark.parametrize("level", LEVELS)
def test_cards_from_recent_games_come_last(level):
    recent = []
    for seed in range(12):
        rounds = deal_topics(level, seed, recent=recent)
        assert len({card for cards in rounds for card in cards}) == 30
        assert not set(rounds[0]) & set(recent[-6:])
        recent += [card for cards in rounds[: 1 + seed % 5] for card in cards]


def test_a_hurried_doodle_stays_on_the_board_and_has_less_to_it_in_more_haste():
    rng, strokes = np.random.default_rng(0), Counter()
    for card in topic_cards()[::3]:
        tidy = doodle(recipes_for(card.prompts[0])[0], rng)
        for haste in (0.3, 1):
            drawing = [stroke for part in hurried(tidy, haste, rng) for stroke in part]
            check_whole_drawing(drawing)
            strokes[haste] += len(drawing)
        assert len(hurried(tidy, 1, rng, forgets=False)) == len(tidy)
    assert 0 < strokes[1] < 0.7 * strokes[0.3]


def test_a_drawing_looks_the_same_anywhere_on_the_board_and_splits_into_its_things():
    square = np.array([[0, 0], [100, 0], [100, 100], [0, 100], [0, 0]])
    assert picture([square]).tobytes() == picture([square * 4 + 300]).tobytes()
    assert [len(thing) for thing in clusters([square, square * 2 + 400, square // 2 + 450, [[600, 0]]])] == [2, 1]
    assert np.asarray(picture([[[5, 5]]])).min() < 128
