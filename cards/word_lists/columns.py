"""What each column of a table holds, going by its heading or else by its cells."""

import re
from collections.abc import Sequence
from enum import Enum
from itertools import zip_longest

from cards.cells import listed_in
from cards.clue_lists import words_of
from cards.topics import PROMPTS_A_CARD
from cards.word_lists.markers import NUMBER
from cards.word_lists.records import Entry


class Role(Enum):
    WORDS = "words"
    TITLES = "titles"
    NUMBERS = "numbers"
    NOTES = "notes"


_HEADINGS = {
    Role.WORDS: """word prompt term item entry vocabulary vocab clue phrase expression keyword headword lemma front noun
        wordlist palabra consigna término vocabulario elemento frase mot wort palavra parola
        单词 单字 词 词语 词汇 语词 生词 生字 题目 谜题 単語""",
    Role.TITLES: """title category categories theme topic card group set unit lesson subject deck section título
        categoría tema carta tarjeta grupo unidad lección catégorie kategorie thema
        类别 分类 主题 标题 单元 カテゴリ""",
    Role.NUMBERS: "no nr n number num numero id index rank row line 编号 序号 号 番号",
    Role.NOTES: """note comment remark definition meaning translation description back hint example sentence difficulty
        level tag type pos partofspeech frequency count score point week date source author image picture pronunciation
        pinyin readme instruction about info nota comentario definición significado traducción descripción ejemplo
        dificultad nivel fecha instrucciones 备注 说明 注释 解释 定义 意思 翻译 例句 难度 词性 拼音 注音 日期
        timestamp email emailaddress yourname student pupil marcatemporal correo alumno estudiante
        时间戳记 电子邮件 电子邮件地址 姓名 学生""",
}
_MAYBE_WORDS = """name nombre 名称 english spanish french german chinese japanese inglés español 英文 中文 英语"""
"""The first of these holds the words, unless another heading says that it does."""
_ROWS_LOOKED_AT = 200
LONG_CELL = 3.5
"""In words. A column of longer cells holds notes."""


def _key(heading: str) -> str:
    return re.sub(r"\d+$", "", "".join(words_of(re.sub(r"\(.*\)", "", heading))))


_ROLES = {_key(heading): role for role, headings in _HEADINGS.items() for heading in headings.split()}
_MAYBE = set(map(_key, _MAYBE_WORDS.split()))


def role_of(heading: str) -> Role | None:
    key = _key(heading)
    if heading == "#":
        return Role.NUMBERS
    return _ROLES.get(key) or _ROLES.get(key.removesuffix("s"))


def columns_of(rows: Sequence[Entry]) -> list[list[str]]:
    """Each column has a cell for every row."""
    return [list(column) for column in zip_longest(*(row.cells for row in rows), fillvalue="")]


def mean_length(cells: Sequence[str]) -> float:
    """Return the mean number of words in a cell. Two Chinese characters count as a word."""
    lengths = [len(cell.split()) + len(re.findall("[\u3040-\u9fff]", cell)) // 2 for cell in cells if cell]
    return sum(lengths) / max(len(lengths), 1)


def holds_lists(column: Sequence[str]) -> bool:
    cells = [cell for cell in column if cell]
    return bool(cells) and 2 * sum(len(listed_in(cell)) > 1 for cell in cells) >= len(cells)


def role_by_cells(column: Sequence[str]) -> Role:
    cells = [cell for cell in column if cell]
    if not cells:
        return Role.NOTES
    if len(cells) > 1 and sum(bool(NUMBER.fullmatch(cell)) for cell in cells) >= 0.85 * len(cells):
        return Role.NUMBERS
    if len(cells) > 3 and 2 * len(set(cells)) <= len(cells):
        return Role.TITLES
    return Role.NOTES if mean_length(cells) > LONG_CELL and not holds_lists(cells) else Role.WORDS


def _numbered_headings(headings: Sequence[str]) -> set[int]:
    """Return the places of a run such as "Slovo 1, Slovo 2, Slovo 3" or "1, 2, 3", which needs no dictionary."""
    runs: dict[str, list[tuple[int, int]]] = {}
    for place, heading in enumerate(headings):
        if match := re.fullmatch(r"(\D*)(\d{1,2})", heading):
            runs.setdefault(match[1], []).append((place, int(match[2])))
    counted = (run for run in runs.values() if sorted(number for _, number in run) == list(range(1, len(run) + 1)))
    return {place for run in counted if len(run) > 2 for place, _ in run}


def _is_like_the_cell_below(column: Sequence[str]) -> bool:
    """As "word 1" is above "word 2", and as no heading is."""
    return bool(column[0]) and re.sub(r"\d+", "", column[0]) == re.sub(r"\d+", "", column[1])


def _could_be_headings(row: Entry, below: Sequence[Entry], columns: Sequence[Sequence[str]]) -> bool:
    if not below or row.is_marked or any(map(_is_like_the_cell_below, columns)):
        return False
    if len(row.words) > 1:
        return True
    fills_a_card = (len(below) + 1) % PROMPTS_A_CARD == 0 and row.words[0].islower()
    return len(below[0].words) == 1 and not fills_a_card


def roles_by_headings(headings: Entry, below: Sequence[Entry]) -> list[Role] | None:
    """Return a role for each column, or None if this row does not hold headings."""
    columns = columns_of([headings, *below[:_ROWS_LOOKED_AT]])
    if not _could_be_headings(headings, below, columns):
        return None
    cells, numbered = [column[0] for column in columns], _numbered_headings(headings.cells)
    roles = [Role.WORDS if place in numbered else role_of(cell) for place, cell in enumerate(cells)]
    if any(roles) and Role.WORDS not in roles:  # Beside a known heading, "Word to draw" is one too.
        roles = [
            role or (Role.WORDS if Role.WORDS in map(role_of, cell.split()) else None)
            for role, cell in zip(roles, cells, strict=True)
        ]
    maybe = [place for place, cell in enumerate(cells) if _key(cell) in _MAYBE]
    by_cells = [role_by_cells(column[1:]) for column in columns]
    mostly_known = 2 * (len(maybe) + sum(role is not None for role in roles)) > len(headings.words)
    is_table = len(headings.words) < 4 or any(role in (Role.NUMBERS, Role.TITLES) for role in by_cells)
    if not mostly_known and not (is_table and (maybe or set(roles) - {None, Role.NOTES})):
        return None
    if maybe and Role.WORDS not in roles:
        roles[maybe[0]] = Role.WORDS
    if Role.WORDS not in roles:
        unnamed = [place for place, role in enumerate(roles) if role is None and by_cells[place] is Role.WORDS]
        titles = [place for place, role in enumerate(roles) if role is Role.TITLES]
        for place in unnamed or titles[-1:]:
            roles[place] = Role.WORDS
    if len(headings.words) == 1 and Role.WORDS in roles:
        return [Role.WORDS] * len(roles)
    if roles.count(Role.WORDS) > 1 and Role.TITLES not in roles and roles[0] is None:
        roles[0] = Role.NUMBERS if by_cells[0] is Role.NUMBERS else Role.TITLES
    return [role or Role.NOTES for role in roles] if Role.WORDS in roles else None
