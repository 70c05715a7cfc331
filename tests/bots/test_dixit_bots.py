import weakref
from dataclasses import replace

import numpy as np
import pytest

from bench.bots import story_figures, told_turns
from bots.characters import CAREFUL, LITERAL, NOVICE, POETIC, STRONGEST, cast
from bots.clue_memory import ClueMemory
from bots.clue_reading import ClueReader
from bots.dixit import DixitBot
from cards.clue_lists import LANGUAGES, language_of, plain, remembered, remembered_in, repertoire
from engine.dixit import Classic, Party
from models.maths import softmax, unit
from table.dixit.ranking import fits
from tests.engine.random_play import reach


@pytest.fixture(scope="module")
def knowledge(simulator):
    return simulator.knowledge


def seated(knowledge, game, bot=STRONGEST, barred=()):
    reader = knowledge.reader()
    return DixitBot(bot, game, reader, knowledge.storyteller(reader, barred))


def voting(knowledge, game, clue, *names):
    """A view in which these cards lie first on the table, followed by unrelated ones."""
    others = ["sun-egg", "subway-fish", "key-tree", "tower-hats", "scales-feather", "zipper-sky", "apple-door"]
    table = tuple(knowledge.places[name] for name in [*names, *others][: game.players])
    barred = () if isinstance(game, Party) else (game.players,)
    return replace(reach(game, "vote").view(1), clue=clue, table=table, barred_slots=barred)


def test_a_bot_bluffs_and_votes_with_the_card_that_fits(knowledge):
    game, rng = Classic(5), np.random.default_rng(0)
    view = voting(knowledge, game, "a snowman warming himself", "cello-forest", "snowman-fire")
    assert seated(knowledge, game).act(view, rng).action.slots == (2,)
    adding = replace(view, phase="add", hand=view.table, table=())
    assert seated(knowledge, game).act(adding, rng).action.cards == (knowledge.places["snowman-fire"],)


def test_the_odds_shown_are_the_belief_that_the_bot_votes_by(knowledge):
    bot = seated(knowledge, Classic(5), replace(STRONGEST, character=POETIC, skill=NOVICE))
    view = voting(knowledge, Classic(5), "music", "cello-forest", "piano-waterfall")
    decisions = [bot.act(view, np.random.default_rng(seed)) for seed in range(30)]
    thought = decisions[0].thought
    shown = np.array([card.odds for card in thought.cards])
    assert np.allclose(shown[:4], softmax(np.array([card.picture + card.memory for card in thought.cards[:4]])))
    assert {each.action.slots for each in decisions} == {(shown.argmax() + 1,)}
    assert shown[4] == 0 and set(thought.cards[0].recalled) <= set(remembered()["cello-forest"])


def test_rank_gives_the_scores_that_the_strongest_bot_decides_with(knowledge):
    view = voting(knowledge, Classic(5), "hush", "cello-forest")
    thought = seated(knowledge, Classic(5)).act(view, np.random.default_rng(0)).thought
    (ranked,) = fits(knowledge.reader(), ["hush"])
    assert np.allclose([card.picture + card.memory for card in thought.cards], ranked[list(view.table)], atol=1e-5)


def test_from_seven_players_a_bot_hedges_only_when_unsure(knowledge):
    bot, rng = seated(knowledge, Classic(7)), np.random.default_rng(0)
    sure = voting(knowledge, Classic(7), "a snowman warming himself", "snowman-fire")
    assert bot.act(sure, rng).action.slots == (1,)
    torn = replace(sure, table=(sure.table[0], sure.table[0], *sure.table[2:]))
    assert set(bot.act(torn, rng).action.slots) == {1, 2}


def test_in_party_a_bot_seeks_the_crowd_and_dodges_its_own_marker(knowledge):
    bot, view = seated(knowledge, Party(6)), voting(knowledge, Party(6), "music", "cello-forest", "piano-waterfall")
    votes = [bot.act(view, np.random.default_rng(seed)).action for seed in range(40)]
    traps = [bot.act(replace(view, seat=view.storyteller), np.random.default_rng(seed)).action for seed in range(40)]
    assert sum(vote.slots[0] <= 2 for vote in votes) > 30 and sum(vote.red <= 2 for vote in traps) > 25
    assert all(vote.red != vote.slots[0] for vote in traps)


def test_a_storyteller_says_nothing_that_is_barred(knowledge):
    view = reach(Classic(6), "tell").view(0)
    own = [clue for card in view.hand for clue in repertoire()[knowledge.deck.cards[card].key]]
    assert seated(knowledge, Classic(6), barred=own[1:]).act(view, np.random.default_rng(0)).action.clue in own[:1] * (
        plain(own[0]) not in map(plain, own[1:])
    )
    assert plain(seated(knowledge, Classic(6), barred=own).act(view, np.random.default_rng(0)).action.clue) not in map(
        plain, own
    )


def test_at_six_players_some_but_not_all_find_the_card(simulator):
    figures = story_figures(told_turns(simulator, 5, "expert", first_seed=5000), "told")
    assert figures["told_some_but_not_all"]["share"] > 0.7
    assert 0.35 < figures["told_voters_finding"]["share"] < 0.7


def test_one_played_clue_teaches_the_bots_a_card(knowledge):
    card = knowledge.places["sun-egg"]
    clue = "Aunt Zelmira's wobbly trombone"
    before, after = (knowledge.reader(played).read([clue]).fit()[0] for played in ([], [("sun-egg", clue)]))
    assert before.argmax() != card and after.argmax() == card
    assert not knowledge.reader([("sun-egg", clue)], eyes_only=True).read([clue]).memory.any()


def test_characters_weigh_eyes_and_memory_differently(toy):
    pictures = toy.embed_texts(["moon", "boat", "fox"])
    reading = ClueReader(toy, pictures, [ClueMemory(toy, [(1, "moon"), (2, "fox")])]).read(["moon"])
    assert (reading.picture.argmax(), reading.memory.argmax()) == (0, 1)
    lead = {character: np.subtract(*reading.fit(character)[0, :2]) for character in (LITERAL, CAREFUL, POETIC)}
    assert lead[LITERAL] > lead[CAREFUL] > lead[POETIC]


def test_scores_do_not_depend_on_a_models_range_of_similarities(toy):
    class Squeezed:
        """The same embeddings in a narrow cone, as hub CLIP's are."""

        def embed_texts(self, texts):
            return unit(np.pad(toy.embed_texts(texts), ((0, 0), (0, 1)), constant_values=3))

    readings = [
        ClueReader(model, model.embed_texts(["moon", "boat", "fox"]), [ClueMemory(model, [(1, "moon river")])]).read(
            ["blue moon"]
        )
        for model in (toy, Squeezed())
    ]
    assert np.allclose(readings[0].fit(), readings[1].fit(), atol=1e-2)


def test_every_bot_at_a_table_has_its_own_name():
    assert all(len(set(cast(12, seed))) == 12 for seed in range(12))


@pytest.mark.parametrize(
    ("clue", "language"), [("no man is an island", "en"), ("el que ríe último", "es"), ("寂寞", "zh")]
)
def test_bots_recall_clues_in_the_language_that_they_hear(knowledge, clue, language):
    why = knowledge.reader().explain(clue, range(84), np.zeros(84), CAREFUL)
    recalled = {text for card in why for text in card.recalled}
    for other in LANGUAGES:
        foreign = {text for clues in remembered_in(other).values() for text in clues if language_of(text) == other}
        assert bool(recalled & foreign) == (other == language)


def test_a_reader_is_freed_as_soon_as_its_turn_is_over(toy):
    reader = ClueReader(toy, toy.embed_texts(["one card", "another"]))
    reader.explain("a clue", [0, 1], np.ones(2), CAREFUL)
    alive = weakref.ref(reader)
    del reader
    assert alive() is None
