"""Decks from files that hold many cards, and from zips with names in a code page."""

import io
from pathlib import Path

import pytest
from PIL import Image

from cards.deck_import import import_deck
from cards.pages import Grid
from cards.text_files import BadFile
from tests.toys import blotches, encoded

EVERYDAY = Path(__file__).parent.parent / "data" / "everyday"
COLOURS = [(200, 30, 30), (30, 200, 30), (30, 30, 200), (200, 200, 30), (30, 200, 200)]


def sheet_of_five():
    """Two rows of three, with the last place left empty."""
    sheet = Image.new("RGB", (300, 200), "white")
    for place, colour in enumerate(COLOURS):
        sheet.paste(Image.new("RGB", (100, 100), colour), (100 * (place % 3), 100 * (place // 3)))
    return sheet


def as_pages(pictures, kind):
    out = io.BytesIO()
    pictures[0].save(out, kind, save_all=True, append_images=pictures[1:])
    return out


def middle_colours(deck):
    pictures = [card.open().convert("RGB") for card in deck.cards]
    return [picture.getpixel((picture.width // 2, picture.height // 2)) for picture in pictures]


@pytest.mark.parametrize("name", ["cards.pdf", "three-pages.tiff"])
def test_each_page_is_a_card(name, tmp_path):
    imported = import_deck([EVERYDAY / name], "", tmp_path)
    assert [card.name for card in imported.deck.cards] == [f"{Path(name).stem} {number}" for number in (1, 2, 3)]
    assert imported.skipped == ()


@pytest.mark.parametrize("kind", ["PNG", "PDF", "TIFF"])
def test_a_sheet_is_cut_row_by_row_and_an_empty_place_is_named(kind, tmp_path):
    imported = import_deck([("sheet", as_pages([sheet_of_five()], kind))], "", tmp_path, grid=Grid(2, 3))
    assert middle_colours(imported.deck)[:5] == [pytest.approx(colour, abs=12) for colour in COLOURS]
    assert len(imported.deck.cards) == 5 and imported.skipped == ("sheet 6 is blank.",)


@pytest.mark.parametrize("rows", [2, 3])
def test_a_printable_page_loses_its_margins_even_if_its_last_row_is_empty(rows, tmp_path):
    page = Image.new("RGB", (420, 100 * rows + 160), "white")
    page.paste(sheet_of_five(), (60, 80))
    deck = import_deck([("page.png", io.BytesIO(encoded(page)))], "", tmp_path, grid=Grid(rows, 3)).deck
    assert [card.open().size for card in deck.cards] == [(100, 100)] * 5
    assert middle_colours(deck) == [pytest.approx(colour, abs=12) for colour in COLOURS]


def test_a_sheet_of_seventy(tmp_path):
    assert len(import_deck([EVERYDAY / "sheet-10x7.png"], "", tmp_path, grid=Grid(7, 10)).deck.cards) == 70


def test_an_animation_is_still_one_card(tmp_path):
    animation = as_pages([blotches(number) for number in range(3)], "GIF")
    assert len(import_deck([("wave.gif", animation)], "", tmp_path).deck.cards) == 1


def test_a_torn_pdf_is_named_and_the_rest_is_kept(tmp_path):
    torn = (EVERYDAY / "cards.pdf").read_bytes()[:200]
    imported = import_deck([("torn.pdf", io.BytesIO(torn)), ("a.png", io.BytesIO(encoded(blotches(1))))], "", tmp_path)
    assert len(imported.deck.cards) == 1 and "torn.pdf" in imported.skipped[0]


@pytest.mark.parametrize(("rows", "columns"), [(0, 3), (3, -1), (31, 1)])
def test_a_grid_that_cannot_be_is_refused(rows, columns):
    with pytest.raises(BadFile, match="from 1 to 30"):
        Grid(rows, columns)


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
@pytest.mark.parametrize(
    ("name", "cards"), [("names-big5.zip", {"小貓", "成功", "雨傘"}), ("names-gbk.zip", {"小猫", "月亮", "雨伞"})]
)
def test_names_in_an_old_zip_are_read(name, cards, language, tmp_path):
    deck = import_deck([EVERYDAY / name], "", tmp_path, language=language).deck
    assert {card.name for card in deck.cards} == cards


def test_the_same_pictures_again_tell_their_earlier_name(tmp_path):
    assert import_deck([EVERYDAY / "cards.pdf"], "First", tmp_path).earlier_title is None
    assert import_deck([EVERYDAY / "cards.pdf"], "", tmp_path).deck.title == "First"
    again = import_deck([EVERYDAY / "cards.pdf"], "Second", tmp_path)
    assert (again.earlier_title, again.deck.title) == ("First", "Second")
