"""The real Pocket CLIP sees."""

import numpy as np
import pytest
import torch
from PIL import Image, ImageOps

from bench import dealt
from bench.clues import found, fresh_clues
from bench.sketches import HURRIED
from bots import referee
from bots.sketch_reading import SketchReader
from cards.decks import our_deck
from cards.ink import picture
from cards.sketch_files import read_sketches
from cards.topics import topic_cards
from models import heads, ink_tower, precomputed, towers
from models.ink_net import ink_of
from models.notices import notice
from models.training.lettering import writing
from tests.drawings import DRAWINGS

GREEN = [prompt for card in topic_cards() if card.level == "green" for prompt in card.prompts]


def test_the_shipped_weights_are_small():
    weights = set(heads.WEIGHTS.parent.glob("*.safetensors")) - {precomputed.FILE}
    assert sum(file.stat().st_size for file in weights) < 30e6
    assert precomputed.FILE.stat().st_size < 10e6


@pytest.mark.parametrize("word", DRAWINGS)
def test_it_names_a_plain_drawing_wherever_it_sits(pocket, word):
    small = [np.array(stroke) * 0.2 + (700, 30) for stroke in DRAWINGS[word]]
    scores = SketchReader(pocket, GREEN).read([DRAWINGS[word], small])
    assert [GREEN[best] for best in scores.argmax(axis=1)] == [word, word]


def test_it_names_prompts_that_no_persons_sketch_taught_it(pocket):
    drawn = {sketch.word: sketch.lines for sketch in read_sketches(HURRIED.with_name("tuning-drawings.ndjson"))}
    words = [word for word in drawn if dealt.card_of(word).level in ("green", "orange")]
    named = dealt.named_as_dealt(pocket, words, dealt.sights_of(pocket, [drawn[word] for word in words]))
    assert named.mean() > 0.8 and named[words.index("rocket")] > 0.9


def test_the_packed_ink_tower_agrees_with_the_stock_one():
    drawings = [picture(strokes) for strokes in DRAWINGS.values()]
    stock = ink_tower.load_tower()(torch.from_numpy(np.stack([ink_of(each, ink_tower.SIDE) for each in drawings])))
    assert torch.allclose(ink_tower.drawing_encoder()(drawings * 9), stock.repeat(9, 1), atol=1e-4)


def test_a_transparent_canvas_reads_as_ink_on_white(pocket):
    page = picture(DRAWINGS["house"])
    canvas = Image.new("RGBA", page.size)
    canvas.putalpha(ImageOps.invert(page))
    one, other = pocket.embed_images([page, canvas])
    assert one @ other > 0.999


def test_it_finds_our_cards_from_fresh_descriptions_and_clues(simulator):
    names, knowledge = [card.name for card in our_deck().cards], simulator.knowledge
    assert found(names, knowledge.reader(eyes_only=True), fresh_clues("plain"))["share"] > 0.9
    assert found(names, knowledge.reader(), fresh_clues("evocative"))["share"] > 0.6


@pytest.mark.parametrize(
    ("text", "words"), [("so " * 200, "first 126"), ("?!", "no words"), ("தனிமை", "this language")]
)
def test_a_clue_that_it_cannot_read_gets_a_notice(pocket, text, words):
    assert words in notice(pocket.encoder, text)
    assert [notice(pocket.encoder, text) for text in ("¿Dónde está?", "孤獨的人", "1984")] == [None] * 3


def test_the_referee_tells_writing_from_drawing():
    rng = np.random.default_rng(12345)
    assert sum(referee.looks_like_writing(writing(rng)) for _ in range(20)) >= 16
    assert not any(referee.looks_like_writing(strokes) for strokes in DRAWINGS.values())


def test_our_bert_agrees_with_the_one_in_transformers():
    import transformers

    folder, texts = towers.TEXT.fetch(), ["hush", "a much longer clue, which makes the first one padded"]
    tower, reference = towers.TextTower(folder), transformers.BertModel.from_pretrained(folder).eval()
    for text, row in zip(texts, tower(texts), strict=True):
        expected = reference(torch.tensor([tower.tokenizer.encode(text).ids])).last_hidden_state.mean(dim=1)
        assert torch.allclose(row, expected[0], atol=1e-4)
