"""The cards' texts and the topic cards, in Spanish and in Traditional Chinese."""

import numpy as np
import pytest

from cards.card_texts import card_languages
from cards.clue_lists import language_of, remembered, repertoire, simplified, spelling
from cards.decks import our_deck
from cards.doodles import doodle
from cards.topics import deal_topics, recipes_for, topic_cards
from cards.visible import only_names
from cards.wordings import as_ids, prompt_id, shown_prompt, shown_title, wordings
from engine.messages import localised
from engine.messages.catalogue import languages

OTHERS = ("es", "zh-Hant")


def test_every_language_of_the_catalogue_has_its_cards():
    assert languages() == ("en", *OTHERS) == ("en", *card_languages()) == tuple(wordings())


@pytest.mark.parametrize("language", OTHERS)
def test_each_card_has_enough_to_say_and_remember_and_no_spoken_clue_is_remembered(language):
    known = {spelling(text) for side in (remembered(), remembered(language)) for each in side.values() for text in each}
    for card in our_deck().cards:
        spoken = repertoire(language)[card.key]
        assert len(spoken) >= 30 and not known & set(map(spelling, spoken)), card.key
        assert len(remembered(language)[card.key]) >= 200, card.key
        assert language_of(localised(card.alt, language)) == language[:2]


@pytest.mark.parametrize(
    ("clue", "language"),
    [
        ("a long way from home", "en"),
        ("no way out", "en"),
        ("???", "en"),
        ("далеко от дома", "en"),
        ("lejos de casa", "es"),
        ("desesperacion", "es"),
        ("離家很遠", "zh"),
        ("饕餮", "zh"),
        ("今天不OK", "zh"),
    ],
)
def test_a_clues_language_is_told(clue, language):
    assert language_of(clue) == language


def test_simplified_characters_and_missing_accents_spell_the_same_clue():
    assert spelling("画蛇添足") == spelling("畫蛇添足") and simplified("頭髮 ok") == "头发 ok"
    assert spelling("¿corazon roto?") == spelling("Corazón roto")


@pytest.mark.parametrize(
    ("plain", "oblique"),
    [("un pájaro rojo y un ancla", "querer es poder"), ("紅色的小鳥和船錨", "不自量力"), ("船錨", "小鳥紅娘")],
)
def test_a_clue_that_only_names_the_picture_is_noticed(plain, oblique):
    card = next(card for card in our_deck().cards if card.key == "anchor-bird")
    assert only_names(card, plain) and not only_names(card, oblique)


@pytest.mark.parametrize("language", OTHERS)
def test_every_topic_card_is_worded_and_no_two_prompts_read_alike(language):
    own = wordings()[language]
    ids = {prompt for cards in (topic_cards(), topic_cards(language)) for card in cards for prompt in card.prompts}
    assert set(own.prompts) == ids and len(set(own.prompts.values())) == len(ids)
    assert set(own.titles) == {card.title for card in topic_cards()}
    assert all(prompt_id(localised(shown_prompt(prompt), language), language) == prompt for prompt in ids)
    assert localised(shown_title("Sea creatures"), language) != "Sea creatures"


def test_a_local_saying_has_an_id_and_recipes_of_its_own():
    local = [prompt for own in wordings().values() for prompt in own.replacements.values()]
    assert len(local) > 80 and len(set(local)) == len(local)
    assert not set(local) & {prompt for card in topic_cards() for prompt in card.prompts}
    for prompt in local:
        assert recipes_for(prompt) and all(doodle(way, np.random.default_rng(0)) for way in recipes_for(prompt))


@pytest.mark.parametrize("language", OTHERS)
def test_a_deal_has_the_same_cards_in_any_language_with_its_local_sayings(language):
    english, local = (np.ravel(deal_topics("purple", 7, language=each)) for each in ("en", language))
    replacements = wordings()[language].replacements
    assert list(local) == [replacements.get(prompt, prompt) for prompt in english] != list(english)


def test_british_words_are_reworded_and_keep_their_ids():
    assert shown_prompt("lorry") == "truck" and prompt_id("truck", "en") == "lorry" and recipes_for("lorry")
    assert "wrench" in shown_prompt("a spanner in the works")
    assert set(wordings()["en"].prompts) <= {prompt for card in topic_cards() for prompt in card.prompts}


def test_a_players_list_is_matched_to_the_box_but_one_false_friend_is_not():
    assert as_ids(["Ballena", "delfin", "citoplasma"]) == ["whale", "dolphin", "citoplasma"]
    assert as_ids(["鲸鱼", "海豚"]) == ["whale", "dolphin"]
    assert as_ids(["sol", "cytoplasm"]) == ["sol", "cytoplasm"]
