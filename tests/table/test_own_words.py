"""Any list of words plays, and bots are dealt only what they can draw."""

import numpy as np
import pytest

from bots.vocabulary import known_things, nearest_things
from cards.doodles import doodle
from cards.own_topics import read_word_list
from cards.topics import recipes_for
from table.parlour import Parlour
from table.player import OWNER
from table.setup import Options

BIOLOGY = """cytoplasm ribosome mitosis meiosis osmosis enzyme allele genotype phenotype chloroplast vacuole lysosome
homeostasis metabolism photosynthesis respiration diffusion chromatid centromere telophase anaphase prophase glycolysis
catalyst substrate polymer lipid peptide codon mutation speciation symbiosis taxonomy phylum biome trophic xylem phloem
stomata synapse antigen pathogen""".split()  # noqa: SIM905
LISTS = {
    "one word": ["gerund"],
    "ten words": ["cow", "pig", "sheep", "horse", "hen", "goat", "duck", "fork", "spoon", "kettle"],
    "biology": BIOLOGY,
    "the longest": [f"term {number}" for number in range(20_000)],
}


@pytest.fixture
def parlour(pocket, tmp_path):
    opened = Parlour(tmp_path, None, None, load=lambda *_: pocket)
    opened.brains.model(None)
    return opened


def kept(player, words):
    return player.profile.keep_topics("Ours", read_word_list("\n".join(words).encode(), "words.txt").cards)


@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize("name", LISTS)
def test_any_list_is_dealt_and_bots_get_only_what_they_can_draw(parlour, name, players):
    player = parlour.player(OWNER)
    options = Options(game="pictomania", players=players, topics=kept(player, LISTS[name]), deal=name)
    setup = player.saves.load(parlour.start(player, options))[0]
    for number, cards in enumerate(setup.game.topics):
        assert [len(set(card)) for card in cards] == [7] * 6
        assert any(prompt in LISTS[name] for card in cards for prompt in card)
        secrets = setup.game._deal(setup.seed, number)
        of_bots = {secret.prompt(cards) for seat, secret in enumerate(secrets) if seat != setup.human}
        assert len(of_bots) == players - 1 and of_bots.isdisjoint(setup.game.undrawable)


def test_a_rare_word_is_not_drawn_as_one_that_is_spelt_like_it(pocket):
    near = dict(zip(BIOLOGY, nearest_things(pocket, BIOLOGY), strict=True))
    assert not any(near[word].recipes for word in ("cytoplasm", "ribosome", "mitosis", "codon", "phylum"))


@pytest.mark.parametrize(
    ("words", "drawn_as"),
    [
        ("Cats moon vein pan lion", ["cat", "moon", None, "pan", "lion"]),
        ("gato perro empanada volantín pan", ["cat", "dog", "an empanada", "kite", "bread"]),
        ("貓 狗", ["cat", "dog"]),
    ],
)
def test_a_word_is_read_in_the_language_of_its_list(pocket, words, drawn_as):
    assert [each.name if each.recipes else None for each in nearest_things(pocket, words.split())] == drawn_as


def test_a_lists_one_drawable_word_does_not_come_up_in_every_round(parlour):
    player = parlour.player(OWNER)
    options = Options(game="pictomania", players=4, topics=kept(player, [*BIOLOGY[1:], "cat"]), deal="again")
    setup = player.saves.load(parlour.start(player, options))[0]
    assert sum("cat" in card for cards in setup.game.topics for card in cards) < 5


def test_every_everyday_thing_can_be_drawn():
    rng = np.random.default_rng(0)
    assert all(doodle(recipes[0], rng) for name, recipes in known_things().items() if not recipes_for(name))


def test_an_edited_set_keeps_its_id_and_the_old_words_can_be_kept_beside_it(parlour):
    player = parlour.player(OWNER)
    first = kept(player, ["cow", "pgi"])
    mended = read_word_list(b"cow\npig", "words.txt").cards
    assert player.profile.keep_topics("Farm", mended, first) == first
    second = kept(player, ["cow", "pgi"])
    assert player.profile.topic_sets() == {first: "Farm", second: "Ours"}
    assert player.topics(first)[0].prompts == ("cow", "pig")
