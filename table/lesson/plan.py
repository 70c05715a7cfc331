"""A lesson's plan, and the plain text file that a teacher writes it in."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field

from bots.lab import trials
from cards.decks import our_deck
from cards.text_files import BadFile
from engine.contract import IllegalAction, require
from engine.messages import Message, message_of, sentences

VERSION = 1
MOST_BYTES = 2**18
TOOLS = ("How it works", "How it learnt", "Match", "Where it looks", "Map", "Fool it", "Train your own")
CARDS_TO_VOTE_ON = 6
_MOST_STEPS, _MOST_TURNS, _LONGEST_LINE = 60, 40, 200
_FAULTS_TOLD = 5

_LAB = ("tool", "card", "phrases")
_FIELDS = {
    "join": (),
    "talk": ("card",),
    "lab demo": _LAB,
    "lab for all": _LAB,
    "beat the machine": ("clue", "answer", "decoys"),
    "take a seat": ("turns",),
    "everyone draws": ("prompt",),
    "predict, then test": ("challenge", "thing", "other", "count", "text"),
    "one sentence": (),
}
"""The fields of each activity, besides those that any step may have."""
_NEEDED = ("tool", "clue", "answer", "prompt", "challenge")
_OF_ANY_STEP = ("activity", "minutes", "say", "notes")
_OF_THE_LESSON = ("version", "title", "about")
_KEYS = {*_OF_ANY_STEP, *_OF_THE_LESSON}.union(*_FIELDS.values())
_PROSE = ("say", "notes", "about")
_HEADING = re.compile(r"(#+)\s*(.*?)[\s#]*")
_FIELD = re.compile(r"[-*\u2022\s]*(\w+)[*\s]*[:\uff1a](?:\*\*)?\s*(.*)")
_LOOKALIKES = str.maketrans("\uff03\u00a0\u3000", "#  ", "\ufeff\u200b")


@dataclass(frozen=True)
class Step:
    title: str
    activity: str
    minutes: float = 0
    say: str = ""
    """What the class reads."""
    notes: str = ""
    """What only the teacher reads."""
    tool: str = ""
    card: str = ""
    """The key of the card to show or, in a vote, of the one that the clue is about."""
    decoys: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    clue: str = ""
    prompt: str = ""
    turns: int = 2
    trial: trials.Trial | None = None


@dataclass(frozen=True)
class Plan:
    title: str
    about: str
    steps: tuple[Step, ...]

    @property
    def minutes(self) -> float:
        return sum(step.minutes for step in self.steps)


@dataclass
class _Section:
    title: str
    line: int
    fields: dict[str, str] = field(default_factory=dict)
    fault: tuple[int, str] | None = None
    """The first thing that is wrong with it, and its line."""


def _plain(text: str) -> str:
    """Return a name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def _one_of(typed: str, names: Collection[str]) -> str:
    by_plain = {_plain(name): name for name in names}
    if _plain(typed) in by_plain:
        return by_plain[_plain(typed)]
    if close := difflib.get_close_matches(_plain(typed), by_plain, 1):
        raise IllegalAction(Message("plan-did-you-mean", typed=typed, close=by_plain[close[0]]))
    if len(names) > len(_KEYS):
        raise IllegalAction(Message("plan-no-such-card", typed=typed))
    raise IllegalAction(Message("plan-not-among", typed=typed, choices="; ".join(sorted(names))))


def _number(fields: dict[str, str], key: str, default: float) -> float:
    if key not in fields:
        return default
    found = re.fullmatch(r"(\d{1,3}(?:[.,]\d{1,3})?)[\sa-z.]*", fields[key].lower())
    if not found:
        raise IllegalAction(Message("plan-no-number", field=key.title(), typed=fields[key]))
    return float(found[1].replace(",", "."))


def _listed(text: str, separators: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, re.split(separators, text)))))


def _add_line(section: _Section, line: str) -> None:
    """A line is a field, or goes on with the prose above it."""
    named, last = _FIELD.fullmatch(line), next(reversed(section.fields), "")
    key = named[1].casefold() if named else ""
    is_misspelt_key = bool(difflib.get_close_matches(key, _KEYS - {*_PROSE, "text"}, 1, 0.75))
    if named and (key in _KEYS or is_misspelt_key or last not in _PROSE):
        key = _one_of(named[1], _KEYS)
        require(key not in section.fields, Message("plan-field-twice", field=key.title()))
        section.fields[key] = named[2]
    elif last in _PROSE or (last and not section.fields[last]):
        section.fields[last] = f"{section.fields[last]}\n{line}".lstrip()
    else:
        require(not line, Message("plan-stray-line", text=line[:60]))


def _paragraphs(text: str) -> str:
    """Join the lines that an editor has wrapped. Blank lines and the items of a list stay apart."""
    parts = re.split(r"\n\n+|\n(?=[-*\u2022] |\d+[.)] )", text.strip())
    return "\n".join(" ".join(part.split()) for part in parts)


def _step(section: _Section) -> Step:
    fields = {key: _paragraphs(text) for key, text in section.fields.items() if text.strip()}
    activity = _one_of(fields.get("activity", "talk"), _FIELDS)
    for key, text in fields.items():
        fits = key in (*_OF_ANY_STEP, *_FIELDS[activity])
        require(fits, Message("plan-field-not-here", field=key.title(), activity=activity))
        is_short = key in _PROSE or len(text) <= _LONGEST_LINE
        require(is_short, Message("plan-field-too-long", field=key.title(), most=_LONGEST_LINE))
    for key in _FIELDS[activity]:
        require(key in fields or key not in _NEEDED, Message("plan-field-missing", field=key.title()))
    keys = [card.key for card in our_deck().cards]
    card = _one_of(named, keys) if (named := fields.get("answer", fields.get("card"))) else ""
    decoys = tuple(dict.fromkeys(_one_of(each, keys) for each in _listed(fields.get("decoys", ""), "[,;\uff0c\u3001]")))
    require(len(decoys) < CARDS_TO_VOTE_ON and card not in decoys, Message("plan-decoys", most=CARDS_TO_VOTE_ON - 1))
    turns = int(_number(fields, "turns", Step.turns))
    require(1 <= turns <= _MOST_TURNS, Message("plan-turns", most=_MOST_TURNS))
    return Step(
        title=section.title,
        activity=activity,
        minutes=_number(fields, "minutes", 0),
        say=fields.get("say", ""),
        notes=fields.get("notes", ""),
        tool=_one_of(fields["tool"], TOOLS) if "tool" in fields else "",
        card=card,
        decoys=decoys,
        phrases=_listed(fields.get("phrases", ""), "[;\uff1b]"),
        clue=fields.get("clue", "").strip('"\u201c\u201d'),
        prompt=fields.get("prompt", "").strip('"\u201c\u201d'),
        turns=turns,
        trial=_trial(fields) if "challenge" in fields else None,
    )


def _trial(fields: dict[str, str]) -> trials.Trial:
    name, count = _one_of(fields["challenge"], trials.CHALLENGES), int(_number(fields, "count", 0))
    thing, other = (_plain(fields.get(key, "")) for key in ("thing", "other"))
    return trials.checked(trials.Trial(name, thing, other, count, fields.get("text", "")))


def _sections(text: str, name: str) -> list[_Section]:
    """The first section is the lesson's own. A heading with one # at the top is its title."""
    sections = [_Section("", 1)]
    for number, line in enumerate(text.translate(_LOOKALIKES).splitlines(), 1):
        heading, head = _HEADING.fullmatch(line.strip()), sections[0].fields
        try:
            if heading and heading[1] == "#" and len(sections) == 1 and "title" not in head:
                head["title"] = heading[2]
            elif heading:
                sections.append(_Section(heading[2][:_LONGEST_LINE], number))
            else:
                _add_line(sections[-1], line.strip())
            if (version := _plain(head.get("version", ""))).isdecimal() and int(version[:9]) > VERSION:
                raise BadFile(Message("plan-newer", name=name))
        except IllegalAction as error:
            sections[-1].fault = sections[-1].fault or (number, message_of(error))
    return sections


def read_plan(text: str, name: str) -> Plan:
    """`name` is the file's, for the errors, and stands in for a missing title."""
    head, *sections = _sections(text, name)
    if not 0 < len(sections) <= _MOST_STEPS or head.fields.keys() - _OF_THE_LESSON:
        raise BadFile(Message("plan-steps", name=name, most=_MOST_STEPS))
    steps = []
    for section in sections:
        try:
            steps.append(_step(section))
        except IllegalAction as error:
            section.fault = section.fault or (section.line, message_of(error))
    faults = [section.fault for section in (head, *sections) if section.fault][:_FAULTS_TOLD]
    if faults:
        raise BadFile(sentences(*(Message("plan-fault", name=name, line=line, fault=fault) for line, fault in faults)))
    title = head.fields.get("title", "").strip() or name.rpartition(".")[0] or name
    return Plan(title[:_LONGEST_LINE], _paragraphs(head.fields.get("about", "")), tuple(steps))
