"""Games, Practice and lessons for a player who reads Spanish or Chinese."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from bots.lab.trials import Trial, checked
from bots.sketch_reading import SketchReader
from cards.clue_lists import repertoire
from cards.decks import our_deck
from cards.topics import TopicCard, topic_cards
from cards.wordings import shown_prompt
from engine.contract import IllegalAction
from engine.messages import localised
from table import snapshots
from table.lesson import views
from table.lesson.activity import Given
from table.lesson.host import LessonHost
from table.lesson.library import Library
from table.player import OWNER
from table.practice import card_puzzles
from table.practice.drawing_puzzles import GuessPuzzle
from table.puzzle_records import Answer
from table.supplies import PlayerSupplies
from tests.drawings import DRAWINGS
from tests.table.test_lesson import PREDICT, VOTE, Room
from ui.exports import as_csv
from ui.serving.language import preferred

OTHERS = ("es", "zh-Hant")


def spoken(language):
    return {clue for clues in repertoire(language).values() for clue in clues}


@pytest.mark.parametrize(
    ("cookie", "accepted", "language"),
    [
        ("", "es-CL,es;q=0.9,en;q=0.8", "es"),
        ("", "zh-TW", "zh-Hant"),
        ("", "fr-FR, en;q=0.5, zh-HK;q=0.7", "zh-Hant"),
        ("", "es;q=0, de;q=oops", "en"),
        ("en", "es", "en"),
        ("../x", "es-419", "es"),
    ],
)
def test_a_choice_goes_before_the_browsers_wishes(cookie, accepted, language):
    assert preferred({"parlour-language": cookie}, accepted) == language


def test_bots_speak_the_players_language_and_follow_a_change_in_mid_game(parlour, seat):
    for language in OTHERS:
        parlour.brains.knowledge(our_deck(), None, language)
    seated = seat(player=parlour.player(OWNER, "es"), players=4).play_until("tell")
    assert parlour.sitting(parlour.player(OWNER, "zh-Hant"), seated.id) is seated.sitting
    first, _, third, *_ = seated.play_until().sitting.view.history
    assert first.clue in spoken("es") and third.clue in spoken("zh-Hant")


@pytest.mark.parametrize("language", OTHERS)
def test_a_puzzle_is_in_the_players_language(parlour, language):
    supplies = PlayerSupplies(parlour.player(OWNER, language), parlour.brains)
    assert card_puzzles.find_puzzle(3, "novice", language).shown(supplies)["clue"] in spoken(language)
    puzzle = GuessPuzzle(3, "expert", language)
    choices = localised(puzzle.shown(supplies), language)["prompts"]
    assert sum(puzzle.answer(supplies, Answer(text=choice))["success"] for choice in choices) == 1


def test_a_game_saved_by_the_first_release_shows_its_prompts_in_chinese(open_parlour, tmp_path):
    shutil.copy(Path(__file__).parent.parent / "data" / "saved-v1" / "parlour.db", tmp_path)
    parlour = open_parlour()
    player = parlour.player(OWNER, "zh-Hant")
    sittings = [parlour.sitting(player, each.id) for each in player.saves.listed() if each.game == "pictomania"]
    sitting = next(each for each in sittings if each.view.history)
    shown = [localised(snapshots.reveal(sitting, number), "zh-Hant") for number in range(len(sitting.view.history))]
    prompts = {drawing["prompt"] for reveal in shown for drawing in reveal["drawings"]}
    from_box = prompts - set(sitting.table.setup.recipes)
    assert from_box and not any(map(str.isascii, from_box))


def test_a_players_own_word_is_not_translated_as_if_it_were_the_boxs(parlour, seat):
    player, words = parlour.player(OWNER, "es"), ("whale", "cat", "dog", "sun", "key", "cow", "bus")
    player.profile.keep_topics("English class", [TopicCard("own", "Words", frozenset(), words)])
    (set_id,) = player.topic_sets()
    sitting = seat(player=player, game="pictomania", topics=set_id).sitting
    own, *from_box = localised(snapshots.snapshot(sitting, parlour.brains, -1), "es")["topics"]
    assert tuple(own) == words
    assert from_box == [localised([shown_prompt(each) for each in card], "es") for card in sitting.view.topics[1:]]


@pytest.mark.parametrize("language", OTHERS)
def test_a_drawing_is_read_alike_against_the_boxs_words_in_any_language(pocket, language):
    ids = [prompt for card in topic_cards()[:6] for prompt in card.prompts]
    words = localised([shown_prompt(prompt) for prompt in ids], language)
    scores = [SketchReader(pocket, each).read([DRAWINGS["house"]]) for each in (ids, words)]
    assert np.allclose(*scores)


@pytest.mark.parametrize("language", OTHERS)
def test_a_shipped_lesson_has_the_same_steps_in_every_language(tmp_path, language):
    def bare(step):
        return step.activity, step.minutes, step.tool, step.card, step.decoys, step.prompt, len(step.phrases)

    for english, other in zip(Library(tmp_path).files(), Library(tmp_path).files(language), strict=True):
        assert list(map(bare, english.plan().steps)) == list(map(bare, other.plan().steps))
        assert all(one.notes != two.notes for one, two in zip(english.plan().steps, other.plan().steps, strict=True))


def test_one_class_mixes_languages_and_a_restart_keeps_them(parlour):
    room = Room(parlour)
    room.command("go to", number=VOTE)
    quotes = {localised(room.phone("one"), language)["scene"]["quote"] for language in ("en", *OTHERS)}
    assert len(quotes) == 3
    room.command("go to", number=PREDICT)
    room.answer("one", choice=0)
    room.command("next")
    room.command("next")
    chinese = PlayerSupplies(parlour.player("lesson", "zh-Hant"), parlour.brains)
    room.lesson.answer("two", room.lesson.question, Given(trial=Trial("Negation", "dog", text="這裡沒有狗")), chinese)
    reopened = LessonHost(parlour.folder).lesson
    for language in OTHERS:
        before, after = (as_csv(views.answer_rows(each), language).decode() for each in (room.lesson, reopened))
        assert before == after and "question" not in after and "It chose" not in after


@pytest.mark.parametrize(("denial", "other"), [("aquí no hay gatos", "un gato"), ("没有猫的照片", "一隻貓")])
def test_a_denial_may_be_in_the_players_language(denial, other):
    assert checked(Trial("Negation", "cat", text=denial)).text == denial
    with pytest.raises(IllegalAction, match="must deny"):
        checked(Trial("Negation", "cat", text=other))
