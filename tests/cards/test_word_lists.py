"""Any list of words plays, and whatever does not become a prompt or a title is named in a notice."""

import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.code_pages import CODE_PAGES
from cards.own_topics import MAX_WORDS, OWN, as_text, read_word_list
from cards.text_files import BadFile
from cards.topics import TopicCard
from cards.word_lists.layouts import CARDS, CHOICES

SAMPLES = Path(__file__).parent.parent / "data" / "everyday"
FARM = ["cow", "pig", "sheep", "horse", "hen", "goat", "duck"]
KITCHEN = ["fork", "spoon", "kettle", "cup", "plate", "oven", "jug"]
BOTH = FARM + KITCHEN
SPANISH = [
    "vaca",
    "cerdo",
    "oveja",
    "caballo",
    "gallina",
    "cabra",
    "pato",
    "tenedor",
    "cuchara",
    "tetera",
    "taza",
    "plato",
    "horno",
    "jarra",
]
ANIMALS, FRUIT = list("猫狗马牛羊鸡鸭"), ["苹果", "香蕉", "西瓜", "葡萄", "草莓", "桃子", "柠檬"]
TITLED = {"Farm": FARM, "Kitchen": KITCHEN}


def read(data, **choices):
    return read_word_list(data.encode() if isinstance(data, str) else data, "list", **choices)


def words_of(word_list):
    return [prompt for card in word_list.cards for prompt in card.prompts]


def titled(word_list):
    return {card.title: list(card.prompts) for card in word_list.cards}


def said(word_list):
    return "\n".join(map(str, word_list.notices))


def lines(pattern, words=BOTH):
    return "\n".join(
        pattern.format(word=word, n=number, letter=chr(96 + number), other=SPANISH[number - 1])
        for number, word in enumerate(words, 1)
    )


def per_card(pattern, joint=", "):
    return "\n".join(pattern.format(title=title, words=joint.join(words)) for title, words in TITLED.items())


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("name", "words", "notice"),
    [
        ("dropped-row-semicolons.txt", BOTH + ["sun", "moon", "star", "cloud", "rainbow", "kite", "plane"], ""),
        ("dropped-row-mixed-commas.txt", ANIMALS + FRUIT, ""),
        ("eight-words.txt", BOTH[1:8], "not for prompts: cow"),
        ("big5.csv", list("貓狗馬牛羊雞鴨"), "Big5"),
        ("gbk.csv", ANIMALS, "GBK"),
        ("windows-1250.csv", ["żaba", "łódź", "słoń", "pies", "koń", "świnia", "gęś"], "Windows-1250"),
        ("windows-1254.csv", ["kuş", "köpek", "ağaç", "balık", "güneş", "ay", "kedi"], "Windows-1254"),
        ("mac-roman.csv", ["piña", "árbol", "león", "avión", "ratón", "sol", "pez"], "Mac Roman"),
        ("numbered-tab-7.txt", FARM, ""),
        ("numbered-tab-14.txt", BOTH, ""),
        ("number-column.csv", FARM, "column of numbers"),
        ("numbered-no-space.txt", FARM, ""),
        ("numbered-rows.txt", BOTH, ""),
        ("bullet-round.txt", FARM, ""),
        ("bullet-tab.txt", FARM, ""),
        ("markdown-rows.txt", BOTH, ""),
        ("heading-category.csv", BOTH, "headings: Category, Word 1"),
        ("anki-headers.txt", BOTH[:12], "filled up from the box"),
        ("quizlet-7.txt", FARM, "other columns: gives milk"),
        ("quizlet-14.txt", BOTH, "other columns: vaca"),
        ("fullwidth-colon.txt", ANIMALS + FRUIT, ""),
        ("fullwidth-colon-lines.txt", ANIMALS + FRUIT, ""),
        ("mixed-commas-one-line.txt", [*ANIMALS, *FRUIT, "橙子"], "filled up from the box"),
        ("sentence-and.txt", FARM, ""),
        ("ten-words.txt", BOTH[:10], "filled up from the box"),
        ("repeated-word.txt", FARM[:6] + KITCHEN, "only once: Cow"),
        ("title-above-line.txt", BOTH, "title of the list: Farm words"),
        ("arabic-comma.txt", ["قطة", "كلب", "حصان", "بقرة", "خروف", "دجاجة", "بطة"], ""),
        ("notes-column.csv", FARM, "other columns: week 3"),
        ("notes-sheet.xlsx", FARM, "“Notes” is left out"),
    ],
)
def test_an_everyday_file(name, words, notice):
    word_list = read((SAMPLES / name).read_bytes())
    assert words_of(word_list) == words
    assert notice in said(word_list) if notice else not word_list.notices


@pytest.mark.parametrize(
    "pattern",
    [
        *("{n}) {word}", "({n}) {word}", "{n} {word}", "{n} - {word}", "{n}: {word}", "{n}\t{word}", "{n}、{word}"),
        *("（{n}）{word}", "{n}．{word}", "#{n} {word}", "{letter}) {word}", "{letter}. {word}", "{letter}.\t{word}"),
        *("– {word}", "・{word}", "\uf0b7\t{word}", "o\t{word}", "-{word}", "* **{word}**", "- [ ] {word}"),
        *("  + `{word}`", "{word},", '"{word}",', "'{word}',", "“{word}”", "{word};", "\t{word}", ",,{word},"),
        *("{word}\t{other}", "{word},{other}", "{word} - {other}", "{word}: {other}", "{word} = {other}"),
        *("{n}. {word} – {other}", "{n},{word},{other}", "{word}\t{n}00", "{word}: a {other}, more or less"),
        *('{word}\t"a {other},\non two lines"', "{word};a {other}, big, or small, or not", "| {word} | {other} |"),
        *("{word},noun,{n}", "{word}\t{other}\tchapter1", "**{word}**: {other}"),
    ],
)
def test_an_entry_a_line(pattern):
    assert words_of(read(lines(pattern))) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        ",".join(BOTH),
        ", ".join(BOTH) + ".",
        " ".join(BOTH),
        " / ".join(BOTH),
        lines("{n}. {word}").replace("\n", " "),
        lines("{n}. {word}").replace("\n", ", "),
        "\n".join(", ".join(BOTH[start : start + 5]) + "," for start in (0, 5, 10)),
        "\n".join("\t".join(BOTH[start : start + 3]) for start in range(0, 14, 3)),
        "cow\npig, sheep, horse\nhen, goat, duck, fork, spoon\nkettle, cup\nplate, oven, jug",
        "1.\t" + ", ".join(FARM) + "\n2.\t" + ", ".join(KITCHEN),
        ", ".join(FARM[:6]) + " and duck\n" + ", ".join(KITCHEN[:6]) + " y jug.",
        "Week 3 vocabulary\n" + lines("{word}"),
        "Things to draw\n" + lines("{n}. {word}"),
        "Things to draw\n\nWord,Notes\n" + lines("{word},"),
        "# these are for friday\n" + lines("{word}").replace("hen", "// birds\nhen"),
        "Definition\tTerm\n" + lines("{other}\t{word}"),
        "English,Spanish\n" + lines("{word},{other}"),
        "id,difficulty,word\n" + lines("{n},easy,{word}"),
        "編號,單字,備註\n" + lines("{n},{word},"),
        "| Word | Meaning |\n|---|:--|\n" + lines("| {word} | {other} |"),
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n" + lines("x{n}\tMine\t<b>{word}</b>\t{other}"),
        json.dumps(BOTH, indent=1),
        json.dumps({"description": "Some things", "things": BOTH}),
        json.dumps([{"id": number, "word": word} for number, word in enumerate(BOTH)]),
        workbook(Instructions=[["Read these aloud"]], Sheet1=[[word] for word in BOTH]),
        workbook(Sheet1=[["No.", "Word"], *enumerate(BOTH, 1)], Sheet2=[["Ask the class to draw each of them twice"]]),
        "```txt\n" + lines("{word}") + "\n```",
        lines("{word}").replace("pig", "pig\0"),
        lines("- {word}").replace("pig", "**pig**").replace("hen", "[hen](https://example.org/Hen_(bird))"),
        lines("{word}").replace("pig", "pig[1][2]").replace("hen", "_hen_"),
        lines("•\t{word}").replace("•\tpig", "o\tpig"),
        lines("1.{n} {word}"),
        "Name: ______ Date: ______\n" + lines("{word}"),
        lines("{word} (n.) {other}"),
        lines("{word} 詞語"),
        lines("{word}\nA thing that is called {other} in Spanish.\n"),
        lines("{word},{other}").replace("\n", ";"),
        "Timestamp,Email Address,Your name,What should we draw?\n"
        + lines("1/2/2025 9:{n},{n}@example.org,P{n},{word}"),
        "Student,Word to draw\n" + lines("P{n},{word}"),
        "#separator:tab\n" + lines("{{{{c1::{word}}}}} is {other}"),
    ],
    ids=range(40),
)
def test_other_ways_to_write_one_list(text):
    assert words_of(read(text)) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        per_card("{title}: {words}"),
        per_card("{title} - {words}"),
        per_card("{title}\t{words}"),
        per_card("{title}:\t{words}", "\t"),
        per_card("1. {title}: {words}"),
        per_card("{title}\n{words}"),
        per_card("## {title}\n\n- {words}\n", "\n- "),
        per_card("# {title}\n{words}", "\n"),
        per_card("**{title}**\n{words}", "\n"),
        per_card("{title}\n-----\n{words}\n", "\n"),
        per_card("{title}\n• {words}", "\n• "),
        per_card("- {title}\n  - {words}", "\n  - "),
        per_card("【{title}】\n{words}", "、"),
        "Theme,Item 1,Item 2,Item 3,Item 4,Item 5,Item 6,Item 7\n" + per_card("{title},{words}"),
        "Slovo 1,Slovo 2,Slovo 3,Slovo 4,Slovo 5,Slovo 6,Slovo 7,Tema\n" + per_card("{words},{title}"),
        "Notes,Category,1,2,3,4,5,6,7\n" + per_card("easy,{title},{words}"),
        "Category,Words\n" + per_card('{title},"{words}"'),
        "Palabra;Tema\n" + "\n".join(f"{word};{title}" for title, words in TITLED.items() for word in words),
        "\n".join(f"{title},{word}" for title, words in TITLED.items() for word in words),
        "Farm,Kitchen\n" + "\n".join(map(",".join, zip(FARM, KITCHEN, strict=True))),
        "Topic,Word\n" + per_card("{title},{words}", "\n,"),
        json.dumps(TITLED),
        workbook(**{title: [[word] for word in words] for title, words in TITLED.items()}),
        "一、Farm\n" + "、".join(FARM) + "\n二、Kitchen\n" + "、".join(KITCHEN),
    ],
    ids=range(24),
)
def test_other_ways_to_give_titles(text):
    assert titled(read(text)) == TITLED


@pytest.mark.parametrize("count", [6, 7, 8])
@pytest.mark.parametrize("pattern", ["{word}\t{other}", "{word} = {other}", "{word},詞{n}"])
def test_a_glossary_reads_alike_at_any_length(pattern, count):
    assert words_of(read("\n".join(lines(pattern).splitlines()[:count]))) == BOTH[:count]


@pytest.mark.parametrize(
    "text", [" / ".join(BOTH[:8]), "、".join(BOTH[:8]), " ".join(lines("{n}. {word}").split()[:16])]
)
def test_eight_words_in_a_line_that_is_no_table_have_no_title(text):
    assert words_of(read(text)) == BOTH[:8]


def test_two_numbered_columns_and_short_lists_after_labels():
    assert sorted(words_of(read("1. cow    3. hen\n2. hot dog 4. pig"))) == ["cow", "hen", "hot dog", "pig"]
    days = {"Monday": FARM[:3], "Tuesday": KITCHEN[:3]}
    assert titled(read("\n".join(f"{day} - {', '.join(words)}" for day, words in days.items()))) == days


def test_titles_over_lists_of_any_length():
    wanted = {"Farm": FARM[:4], "Kitchen": KITCHEN[:6]}
    assert titled(read("Farm,Kitchen\ncow,fork\npig,spoon\nsheep,kettle\nhorse,cup\n,plate\n,oven")) == wanted
    assert titled(read("\n\n".join("\n".join([title, *words]) for title, words in wanted.items()))) == wanted
    assert titled(read("\n".join(", ".join([title, *words]) for title, words in wanted.items()))) == wanted


@pytest.mark.parametrize(
    "words",
    [
        ["7-Eleven", "J. K. Rowling", "3.5 inch disk", "#1 fan", "20,000 leagues", "-40", "101 Dalmatians"],
        ["ready, steady, go", "Star Wars: A New Hope", "rock - paper", "bat (animal, not sport)", "a", "b", "c"],
        ['12" ruler', '6" nail', "<b>bold</b>", "=1+1", "and then", "fish and chips", "😀"],
        ["The Eiffel Tower", "card", "name", "list", "level", "set", "back"],
        ["不入虎穴，焉得虎子", "和尚", "一石二鳥", "三", "貓", "狗", "馬"],
        [f"word {number}" for number in range(1, 15)],
        [str(number) for number in range(1, 8)],
    ],
)
def test_what_only_looks_like_markup_stays(words):
    word_list = read("\n".join(words))
    assert words_of(word_list) == words and not word_list.notices


def test_a_full_card_may_end_in_a_phrase_with_and_and_two_cards_may_share_a_word():
    rows = [[*FARM[:6], "fish and chips"], [*KITCHEN[:6], "cow"]]
    assert [list(card.prompts) for card in read("\n".join(map(", ".join, rows))).cards] == rows


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        ("cp950", "貓咪,小狗,白馬,成功,雨傘,綿羊,鴨子"),
        ("cp950", "細胞\n粒線體\n葉綠素\n光合作用"),
        ("gb18030", "苹果，香蕉，西瓜，葡萄，草莓"),
        ("gb18030", "细胞\n线粒体\n叶绿素\n光合作用"),
        ("cp932", "ねこ\nいぬ\nうま\nウサギ"),
        ("cp932", "猫\n犬\n馬\n牛\n羊\n太陽\n月"),
        ("euc_jp", "ねこ\nいぬ\nうま\nウサギ"),
        ("cp949", "고양이\n강아지\n사과\n나무\n바다"),
        ("cp1251", "кошка\nсобака\nлошадь\nкорова\nдом"),
        ("koi8_r", "кошка\nсобака\nлошадь\nкорова\nдом"),
        ("cp1253", "γάτα\nσκύλος\nάλογο\nήλιος\nσπίτι"),
        ("cp1255", "חתול\nכלב\nסוס\nפרה\nשמש"),
        ("cp1256", "قطة\nكلب\nحصان\nبقرة\nخروف"),
        ("cp1250", "kočka\nkůň\nžába\nmedvěd\nlžíce"),
        ("cp1252", "piña\nárbol\nleón\npingüino"),
        ("cp1252", "crème brûlée\nœuf\nl’été\ngarçon"),
        ("cp1252", "Käse\nFuß\nLöwe\nÄpfel"),
        ("cp1252", "cat\ncafé\ndog"),
        ("cp1252", "ÁRBOL\nLEÓN\nPIÑA"),
        ("cp1252", "cat’s cradle\ndog\nhen"),
        ("mac_roman", "Käse\nFuß\nLöwe\nTür"),
        ("cp850", "piña\nárbol\nleón\nmaíz"),
    ],
)
def test_a_short_list_in_a_code_page(codec, text):
    word_list = read(text.encode(codec))
    assert words_of(word_list) == re.split("[\n,，]", text) and CODE_PAGES[word_list.code_page].title in said(word_list)


def test_the_players_language_or_their_choice_settles_a_doubtful_encoding():
    data = "kuş\nkedi\nay".encode("cp1254")
    assert words_of(read(data, language="tr_TR"))[0] == words_of(read(data, code_page="cp1254"))[0] == "kuş"
    assert words_of(read(data, language="ro"))[0] == "kuţ"


def test_one_line_in_another_encoding_spoils_no_other():
    data = "piña\nárbol\nleón\nratón\n".encode() + "avión".encode("cp1252")
    assert words_of(read(data)) == ["piña", "árbol", "león", "ratón", "avión"]


def test_the_player_can_overrule_the_reading():
    glossary = lines("{word},{other}")
    assert words_of(read(glossary, layout="column-2")) == SPANISH
    assert len(words_of(read(glossary, layout="words"))) == 28
    assert words_of(read(glossary, layout="lines"))[0] == "cow,vaca"
    assert words_of(read(", ".join(BOTH[:8]), layout="words")) == BOTH[:8]


def test_a_list_may_hold_20000_words():
    words = [f"w{number}x" for number in range(MAX_WORDS + 1)]
    assert words_of(read("\n".join(words[1:]))) == words_of(read(", ".join(words[1:]))) == words[1:]
    with pytest.raises(BadFile, match="20,001 prompts"):
        read("\n".join(words))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("", "holds no prompts"),
        ("Farm:\n---", "holds no prompts"),
        (b"PK\3\4 half a file", "not an xlsx workbook"),
        (r"{\rtf1\ansi cow}", "save it as plain text"),
        (bytes(range(1, 256)), "Save it as UTF-8"),
    ],
)
def test_what_holds_no_words_is_refused(data, words):
    with pytest.raises(BadFile, match=words):
        read(data)


WORD = st.text("klmpqrsKLM貓é", min_size=1, max_size=5).map("z{}z".format) | st.just("z" + "y" * 90 + "z")
DECORATED = st.tuples(
    st.sampled_from(["", "", "", "1. ", "- ", "• ", "# ", "## ", "**", '"', "(", "[", "  ", "\t", "Word\n", "and "]),
    WORD,
    st.sampled_from(["", "", "", ":", "**", '"', ")", "]", "."]),
    st.sampled_from(["\n", "\n", "\n\n", ", ", ",", ";", "\t", "|", "，", "،", ": ", " - ", " ", "\n---\n", " and "]),
)
TABLES = st.tuples(
    st.lists(st.sampled_from(["Word", "Notes", "Category", "No.", "Word 1", "Name", ""]), max_size=9),
    st.lists(st.lists(WORD | st.sampled_from(["", "7"]), min_size=1, max_size=9), max_size=9),
).map(lambda table: "\n".join(map(",".join, [table[0], *table[1]])))


@settings(max_examples=600)
@given(
    st.lists(DECORATED.map("".join), max_size=24).map("".join) | TABLES,
    st.sampled_from(["", "", "", *CHOICES[:9]]),
)
def test_every_word_is_on_a_card_or_named_in_a_notice(text, layout):
    try:
        word_list = read(text, layout=layout)
    except BadFile as error:
        assert "holds no prompts" in str(error)
        return
    shown = " ".join([said(word_list), *(text for card in word_list.cards for text in (card.title, *card.prompts))])
    assert [word for word in re.findall("z[^z]+z", text) if word not in shown] == []
    assert all(
        0 < len({prompt.casefold() for prompt in card.prompts}) == len(card.prompts) <= 7 for card in word_list.cards
    )


PROMPTS = st.text('ab1 ,;:"#-.()[]|，', min_size=1, max_size=6).map(lambda text: " ".join(text.split())).filter(bool)


@given(st.lists(PROMPTS, min_size=1, max_size=20, unique=True), st.booleans())
def test_a_kept_set_is_written_out_for_editing_and_read_back_the_same(prompts, has_titles):
    cards = [
        TopicCard(OWN, f"{'Set:' if has_titles else 'Card'} {start // 7 + 1}", frozenset(), tuple(prompts[start:][:7]))
        for start in range(0, len(prompts), 7)
    ]
    assert read(as_text(cards), layout=CARDS).cards == cards
