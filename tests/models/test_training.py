"""Each way of training runs, on a few drawings or pictures of our own, and moves its weights the right way."""

import json
import zipfile

import numpy as np
import pytest
import torch

from cards.ink import picture
from models import heads, ink_tower
from models.ink_net import ink_of
from models.pocket_drawings import PromptMatcher
from models.training import ink_prompts, storybooks
from models.training.ink import gather, hands, icons
from models.training.ink.train import Lessons, Settings, save, train
from tests.drawings import DRAWINGS
from tests.ink_lessons import random_vectors, tiny_teacher, write_icons, write_lessons, write_sketches
from tests.toys import blotches, encoded


def embed(texts):
    return torch.from_numpy(random_vectors(texts))


@pytest.fixture(scope="module")
def gathered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gathered")
    every = gather.sources(write_sketches(folder / "sketches.ndjson"), write_icons(folder / "icons", icons.SETS))
    found = [source for source in every if source.kind in (hands.SKETCH, hands.ICON)]
    found += [next(source for source in every if source.kind == kind) for kind in (hands.DOODLE, hands.WRITING)]
    gather.save_drawings(found, folder / "segments.npz")
    gather.save_texts(found, random_vectors, folder / "names.npz")
    return folder / "segments.npz", folder / "names.npz"


def test_gathering_makes_segments_of_every_kind_under_our_names(gathered):
    drawn, said = map(np.load, gathered)
    assert set(drawn["kinds"]) == {0, 1, 2, 3} and np.abs(drawn["segments"]).max() <= 1.01
    assert set(drawn["classes"][drawn["kinds"] == hands.ICON]) == {"doughnut", "brick", "rocket"}
    assert set(said["texts"][said["classes"] == "doughnut"]) == {"donut", "doughnut"}


def test_training_renders_a_sketch_as_the_app_does(gathered):
    drawn = np.load(gathered[0])
    segments, shown = torch.from_numpy(drawn["segments"][:1]).float(), torch.from_numpy(drawn["strokes"][:1]) > 0
    rendered = hands.render(segments, shown, torch.tensor([4.0]), ink_tower.SIDE).numpy()
    in_the_app = ink_of(picture(next(iter(DRAWINGS.values()))), ink_tower.SIDE)
    assert np.corrcoef(rendered.ravel(), in_the_app.ravel())[0, 1] > 0.85


def test_a_tower_learns_from_a_teacher_and_loads_as_the_shipped_one_does(gathered, tmp_path):
    assert len(Lessons(*gathered, "cpu").batch((2, 1, 1, 1), 2.2)[1]) == 5
    torch.manual_seed(0)
    lessons, teacher = Lessons(*write_lessons(tmp_path), "cpu"), tiny_teacher(tmp_path)
    tower, few = ink_tower.InkTower(), {"sizes": (3, 1, 1, 1), "compiled": False}
    assert np.isfinite(train(teacher, lessons, Settings(2, 6e-5, **few))).all()
    losses = train(tower, lessons, Settings(8, 3e-3, **few), teacher)
    assert losses[-1] < losses[0] - 10
    save(tower, tmp_path / "tower.safetensors")
    drawing = picture(DRAWINGS["house"])
    trained = tower(torch.from_numpy(ink_of(drawing, ink_tower.SIDE))[None])
    assert (ink_tower.drawing_encoder(tmp_path / "tower.safetensors")([drawing]) @ trained.T).item() > 0.999


def test_a_prompts_correction_draws_it_toward_its_drawings_and_leaves_other_words_alone(tmp_path):
    rows = np.pad(random_vectors(range(900))[-6:].reshape(3, 768), ((0, 0), (0, 1)))
    drawings = rows, [["doodle", "volcano"], ["doodle", "ironing"], ["sketch", "airplane"]]
    ink_prompts.fit_matcher(drawings, embed, ink_prompts.PromptSettings(steps=20)).save(tmp_path / "prompts")
    matcher, prompts = PromptMatcher.load(tmp_path / "prompts"), ["Volcano", "comb", "aeroplane"]
    before = random_vectors(prompts)
    after = matcher.prompts(prompts, before)
    gains = matcher.drawings(rows)[0] @ after.T - rows[0, :384] @ before.T
    assert gains[0] > 0.2 and gains[1] == pytest.approx(0, abs=1e-5)
    inky = rows + 0.1 * (np.arange(769) == 768)
    for_ink = (matcher.drawings(inky)[0] - matcher.drawings(rows)[0]) @ after.T
    assert for_ink[1] > for_ink[0] > 0.01 and for_ink[2] == pytest.approx(0, abs=1e-5)


def test_storybooks_draw_a_picture_toward_its_page(tmp_path):
    with zipfile.ZipFile(tmp_path / "books.zip", "w") as archive:
        pairs = [{"file": "0.png", "text": "One"}, {"file": "1.png", "text": "Two"}, {"file": "0.png", "text": "More"}]
        archive.writestr("pairs.jsonl", "\n".join(map(json.dumps, pairs)) + "\n")
        for page in range(2):
            archive.writestr(f"{page}.png", encoded(blotches(page)))
    assert [texts for _, texts in storybooks.pages(tmp_path / "books.zip")] == [["One", "More"], ["Two"]]
    torch.manual_seed(0)
    head, rows, texts = heads.Head().eval(), torch.randn(40, heads.FEATURES), [[str(page)] for page in range(40)]
    assert ((head(rows) @ embed(texts).T).argmax(dim=1) == torch.arange(40)).sum() < 8
    storybooks.add_storybooks(head, (rows.numpy(), texts), embed)
    assert (head(rows) @ embed(texts).T).argmax(dim=1).tolist() == list(range(40))
