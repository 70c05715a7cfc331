"""However a list was typed or saved, it reads as the clean one does, or the message names the cause."""

import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.grids import read_clues, read_words
from cards.own_topics import read_topics
from cards.sketch_files import read_sketches
from cards.text_files import BadFile, read_records

CARDS = [("cat", "dog", "crème brûlée", "hot dog", "pig", "salt, pepper", "duck"), ("a", "b", "c", "d", "e", "f", "g")]
WORDS = [word for card in CARDS for word in card]


def table(rows, separator=",", ending="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending).writerows(rows)
    return out.getvalue()


def prompts(data):
    return [card.prompts for card in read_topics(data.encode() if isinstance(data, str) else data, "list")]


@given(
    st.sampled_from(",;\t|"),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"]),
    st.sampled_from([[], [["Week 3"]], [["Week 3", "", ""], []], [[f"Prompt {number}" for number in range(1, 8)]]]),
    st.sampled_from([[], [[]], [[""] * 7]]),
    st.booleans(),
)
def test_any_separator_encoding_line_end_title_or_blank_row(separator, ending, encoding, above, blank, padded):
    rows = [*above, *blank, CARDS[0], *blank, CARDS[1], *blank]
    assert prompts(table([[*row, *[""] * padded] for row in rows], separator, ending).encode(encoding)) == CARDS


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(WORDS),
        "My words\n\n" + "\n".join(WORDS),
        "Words\n" + "\n\n".join(WORDS),
        "\n".join(f"{number}. {word}" for number, word in enumerate(WORDS, 1)),
        "\n\n".join("\n".join(["Title", *card]) for card in CARDS),
        table([WORDS]),
        table([["Farm", *CARDS[0]], ["Letters", *CARDS[1]]]),
        table(zip(*CARDS, strict=True), ";"),
        table([("Farm", "Letters"), *zip(*CARDS, strict=True)]),
        "Week 3\nFarm:\n" + "\n".join([*CARDS[0], "[Letters]", *CARDS[1]]),
        table([["Farm: cat", *CARDS[0][1:]], ["Letters: a", *CARDS[1][1:]]]),
        "sep=;\n" + table(CARDS, ";"),
    ],
)
def test_other_layouts(text):
    assert prompts(text) == CARDS


def test_a_workbook():
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in (["Week 3"], [], *CARDS):
        book.active.append([None, *row])
    book.save(out)
    assert prompts(out.getvalue()) == CARDS


@given(st.binary(max_size=60) | st.text(alphabet='ab,;\t"\n\r #[]:', max_size=80).map(str.encode))
def test_anything_gives_cards_or_a_message(data):
    try:
        assert all(0 < len(card) <= 7 for card in prompts(data))
    except BadFile as error:
        assert "list" in str(error)


@pytest.mark.parametrize(
    "text",
    [
        "cat\nhot dog\nsun",
        "word\r\ncat\r\n\r\nhot dog\r\nsun\r\ncat",
        '"cat";;\n"hot dog";;\nsun;;',
        "cat, hot dog, sun",
        "Week 3\n\ncat\nhot dog\nsun",
        "1.\tcat\n2.\thot dog\n3.\tsun",
    ],
)
def test_a_word_list(tmp_path, text):
    (tmp_path / "words.txt").write_text(text, "utf-16", newline="")
    assert read_words(tmp_path / "words.txt") == ["cat", "hot dog", "sun"]


@pytest.mark.parametrize(("name", "text"), [("a.txt", "veni, vidi\n\nhush\n"), ("a.csv", 'clue\n"veni, vidi"\nhush\n')])
def test_a_clue_keeps_its_commas(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert read_clues(tmp_path / name) == ["veni, vidi", "hush"]


@pytest.mark.parametrize("text", ['{"a": 1}\r\n\r\n{"a": 2}', '[\n {"a": 1},\n {"a": 2}\n]'])
def test_json_lines_or_one_json_list(tmp_path, text):
    (tmp_path / "a").write_text(text, "utf-8-sig", newline="")
    assert [record for _, record in read_records(tmp_path / "a")] == [{"a": 1}, {"a": 2}]


@pytest.mark.parametrize("row", ["Sketches", "{}", '{"drawing": [[[1, 2], [3]]]}', '{"drawing": [[[1e999], [3]]]}'])
def test_a_bad_sketch_names_its_line(tmp_path, row):
    (tmp_path / "a").write_text(f'{{"drawing": []}}\n{row}')
    with pytest.raises(BadFile, match="line 2"):
        list(read_sketches(tmp_path / "a"))
