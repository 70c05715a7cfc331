"""Turn a sheet's lines into entries: take off the markup, and find the titles that are marked as such."""

import html
import re
from collections.abc import Sequence
from dataclasses import replace

from cards.cells import COMMENT, Line, is_list, listed_in, tidy
from cards.word_lists.glosses import MOST_ROWS, glossed, with_glosses_apart
from cards.word_lists.markers import without_emphasis, without_markers
from cards.word_lists.records import Entry, Notices
from engine.messages import Message

TITLE_LINE = re.compile(r"\[.+\]|.+[:：]|【.+】|={2,}.+={2,}|-{2,}.+-{2,}")
_RULE = re.compile(r"[-=_*~|:+\s]*|```\w*")
"""A line that only sets others apart, as Markdown's rules and fences do."""
_LABEL = re.compile(r"(.+?)(?::\s+|：\s*|\s[-–—=→]\s|:(?=[^\W\d]))(.+)")
_LAST_PAIR = re.compile(r"(\S+) (?:and|or|y|e|et|und|&) (\S+)|(\w+?)[和與与及](\w+)")
_LONGEST_TITLE = 5
"""In words. A longer line that starts with # is a comment."""


def _as_title(text: str) -> str:
    return without_emphasis(text.strip("#[]【】=-:： ")).strip(":： ") or text


def _without_anki_fields(lines: Sequence[Line], notices: Notices) -> list[Line]:
    """An export from Anki starts with lines that say which columns are its own, and whether the rest are HTML."""
    header = "\n".join(line.text for line in lines[:10] if line.text.startswith("#"))
    own_columns = {int(number) - 1 for number in re.findall(r"(?m)^#\w+ column:(\d{1,3})", header)}

    def field(cell: str) -> str:
        if cloze := re.search(r"\{\{c\d+::(.+?)(?:::.*?)?}}", cell):
            notices.name(Message("list-other-columns"), [cell])
            cell = cloze[1]
        if "#html:true" not in header:
            return cell
        return tidy(html.unescape(re.sub(r"<(br|/div)[^<>]*>", " ", re.sub(r"</?[biu]>|\[sound:[^]]*]", "", cell))))

    def fields(line: Line) -> Line:
        notices.name(Message("list-other-columns"), (cell for at, cell in enumerate(line.cells) if at in own_columns))
        cells = [field(cell) for at, cell in enumerate(line.cells) if at not in own_columns]
        if "#html:true" in header:
            cells = [tidy(re.sub("<[^<>]*>", "", cell)) for cell in cells]
        return replace(line, cells=tuple(cells))

    is_anki = "#separator:" in header
    return [fields(line) if is_anki and not COMMENT.match(line.text) else line for line in lines]


def _is_comment(line: Line) -> bool:
    """Markdown's headings start as comments do. A worksheet's "Name: ____" is a comment too."""
    if re.search(r"(?i)(name|date|nombre|fecha|姓名|日期)\s*[:：]\s*_{4}", line.text):
        return True
    heading = re.match(r"\s*(#+)\s+(\S.*)", line.text)
    if heading and (len(heading[1]) > 1 or (len(heading[2].split()) <= _LONGEST_TITLE and not heading[2][0].islower())):
        return False
    return bool(COMMENT.match(line.text))


def _is_rule(line: Line) -> bool:
    return bool(_RULE.fullmatch("".join(line.cells)))


def _bold_titles(lines: Sequence[Line], bare_texts: Sequence[tuple[str, ...]]) -> set[int]:
    """Return the places of bold lines, unless most are bold or their neighbours have the same bullet."""
    bold = {place for place, (text,) in enumerate(bare_texts) if re.fullmatch(r"\*\*[^*]+\*\*", text)}
    bullets = [
        re.sub(r"\d+", "1", line.text.partition(text[:1] or "*")[0])
        for line, (text,) in zip(lines, bare_texts, strict=True)
    ]
    plain_bullets = {bullet for place, bullet in enumerate(bullets) if place not in bold and bullet.strip()}
    return {place for place in bold if bullets[place] not in plain_bullets} if 2 * len(bold) < len(lines) else set()


def _entries(lines: Sequence[Line], notices: Notices) -> list[Entry]:
    underlined = {line.number - 1 for line in lines if re.fullmatch(r"\s*(={3,}|-{3,})\s*", line.text)}
    lines = [line for line in lines if not _is_rule(line)]
    typed = [tidy(line.text) or ", ".join(filter(None, line.cells)) for line in lines]
    bare_cells, bare_texts = without_markers([line.cells for line in lines]), without_markers([(t,) for t in typed])
    bold_titles = _bold_titles(lines, bare_texts)
    notices.name(Message("list-titles"), (_as_title(bare_texts[place][0]) for place in sorted(bold_titles)))
    entries: list[Entry] = []
    for place, (line, cells, (text,)) in enumerate(zip(lines, bare_cells, bare_texts, strict=True)):
        entry = Entry(
            cells=tuple(map(without_emphasis, cells)),
            text=without_emphasis(text),
            is_marked=cells != line.cells,
            indent=len(line.text) - len(line.text.lstrip()) or next(at for at, cell in enumerate(line.cells) if cell),
            after_gap=place > 0 and line.number > lines[place - 1].number + 1,
        )
        starts_block = place == 0 or entry.after_gap
        is_set_off = (line.number in underlined and starts_block) or place in bold_titles
        words = entry.words
        if len(words) == 1 and (is_set_off or COMMENT.match(line.text) or TITLE_LINE.fullmatch(words[0])):
            entry = replace(entry, cells=(), title=_as_title(words[0]))
        elif len(words) > 1 and words[0].endswith((":", "：")) and not words[1].endswith((":", "：")):
            entry = replace(entry, cells=tuple(words[1:]), title=_as_title(words[0]))
        if entry.title or entry.words:
            entries.append(entry)
    return entries


def _with_lists_opened(entries: list[Entry]) -> list[Entry]:
    """Split a cell that holds a whole list, as after a bullet and a tab, or in a workbook."""
    alone = [entry for entry in entries if len(entry.words) == 1]
    if 2 * sum(len(listed_in(entry.words[0])) > 1 for entry in alone) < len(alone):
        return entries
    return [replace(each, cells=tuple(listed_in(each.words[0]))) if len(each.words) == 1 else each for each in entries]


def _with_labels_apart(entries: list[Entry]) -> list[Entry]:
    """Split "Farm: cow, pig, ..." into a title and words, and "cow: gives milk" into two cells."""
    rows = [entry for entry in entries if entry.words]
    labelled = {entry: match for entry in rows if not entry.title and (match := _LABEL.fullmatch(entry.words[0]))}
    are_threes = all(len(each.words) > 2 and len(each.text.split()) <= 2 * len(each.words) + 1 for each in labelled)
    lists = [entry for entry in labelled if is_list(entry.words) or (are_threes and len(labelled) > 1)]
    long_rows = [entry for entry in rows if is_list(entry.words)]
    if lists and 2 * len(lists) >= max(len(labelled), len(long_rows)):
        apart = {
            entry: replace(entry, title=match[1], cells=(match[2], *entry.words[1:]))
            for entry, match in labelled.items()
        }
    elif len(rows) > 1 and sum(entry in labelled for entry in rows) > MOST_ROWS * len(rows):
        apart = {
            entry: glossed(entry, match[1], ", ".join([match[2], *entry.words[1:]]))
            for entry, match in labelled.items()
        }
    else:
        apart = {}
    return [apart.get(entry, entry) for entry in entries]


def _without_sentence_ending(entry: Entry, notices: Notices) -> Entry:
    """Read a row that ends as a sentence does, in "goat, and duck." or "cabra y pato"."""
    words = entry.words
    if not is_list(words) or (entry.cells[-1] == "" and len(words) < len(entry.cells) - 1):
        return entry
    *others, typed = words
    last = typed[:-1] if re.fullmatch(r"[^.。]+[.。]", typed) and not others[-1].endswith(".") else typed
    has_full_stop = last != typed
    ending = [re.sub(r"^(?:and|or|y|et|und|&) ", "", last)]
    pair = _LAST_PAIR.fullmatch(ending[0])
    if pair and (len(words) % 7 == 6 or (has_full_stop and len(words) % 7)):  # "Fish and chips" may end a full card.
        notices.name(Message("list-pair-split"), [last])
        ending = list(filter(None, pair.groups()))
    return entry if ending == [typed] else replace(entry, cells=(*others, *ending))


def read_entries(lines: Sequence[Line], notices: Notices) -> list[Entry]:
    lines = _without_anki_fields(lines, notices)
    notices.name(Message("list-comments"), (tidy(line.text) for line in lines if _is_comment(line)))
    entries = _with_lists_opened(_entries([line for line in lines if not _is_comment(line)], notices))
    return [_without_sentence_ending(entry, notices) for entry in with_glosses_apart(_with_labels_apart(entries))]
