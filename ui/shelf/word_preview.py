"""Read the words that a player has typed or sent, and show how they were read and what the bots would draw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from typing_extensions import TypedDict

from bots.sketching import strokes_of
from bots.vocabulary import Likeness, nearest_things
from cards.code_pages import CODE_PAGES
from cards.doodles import doodle
from cards.grids import MAX_BYTES
from cards.own_topics import WordList, read_word_list
from cards.word_lists import layouts
from cards.wordings import shown_prompt
from engine import codec
from engine.contract import require
from engine.messages import Message, Translated
from engine.messages.catalogue import ENGLISH
from engine.pictomania_state import Points
from table.player import Player
from ui.exports import as_csv
from ui.serving import runtime
from ui.serving.calls import Json
from ui.serving.memory_use import reading_a_file

CARDS_SHOWN = 12
_CARDS_CHECKED = 100
_MOST_NAMED = 500


@dataclass(frozen=True)
class WordsCall:
    title: str = ""
    typed: str = ""
    upload: str = ""
    layout: str = ""
    encoding: str = ""
    """These two are empty until the player overrules the reading."""
    editing: str = ""
    """The id of the set that these words replace."""


class PreviewedPrompt(TypedDict):
    prompt: str
    drawnAs: str | None
    lines: Sequence[Points]


class PreviewedCard(TypedDict):
    title: str
    prompts: list[PreviewedPrompt]


class ShownNotice(TypedDict):
    text: str
    words: list[str]
    count: int
    """How many words there are. The table that can be saved holds them all."""


class ReadingChoice(TypedDict):
    chosen: str
    offered: list[tuple[str, str]]


class Preview(TypedDict):
    prompts: int
    checked: int
    drawable: int
    """Of those that were checked."""
    cards: list[PreviewedCard]
    moreCards: int
    notices: list[ShownNotice]
    layout: ReadingChoice
    encoding: ReadingChoice | None
    csv: str


def word_list_of(player: Player, call: WordsCall) -> WordList:
    for key, value, choices in (("layout", call.layout, layouts.CHOICES), ("encoding", call.encoding, CODE_PAGES)):
        require(not value or value in choices, Message("must-be-one-of", key=key, choices=", ".join(choices)))
    name: str = Message("shelf-typed-list")
    with reading_a_file():
        data = call.typed.encode()
        if call.upload:
            upload = player.uploads.find(call.upload)
            data, name = upload.read(MAX_BYTES), upload.name
        return read_word_list(data, name, player.language, call.layout, call.encoding or None)


def shown_notices(word_list: WordList) -> list[ShownNotice]:
    return [
        {"text": notice.text, "words": list(notice.words[:_MOST_NAMED]), "count": len(notice.words)}
        for notice in word_list.notices
    ]


def _layout_choice(word_list: WordList, chosen: str) -> ReadingChoice:
    """The first choice is to leave it to the reader."""
    names = [layouts.WORDS, layouts.LINES]
    if word_list.columns > 1:
        names += [layouts.ROWS, layouts.TITLED_ROWS, layouts.COLUMNS, layouts.TITLED_COLUMNS]
        names += layouts.ONE_COLUMN[: word_list.columns]
    if chosen and chosen not in names:
        names.append(chosen)
    found = Message("shelf-layout-found", layout=layouts.describe(word_list.layout))
    offered: list[tuple[str, str]] = [("", Message("shelf-layout-automatic") if chosen else found)]
    return {"chosen": chosen, "offered": offered + [(name, layouts.describe(name)) for name in names]}


def _encoding_choice(word_list: WordList) -> ReadingChoice | None:
    offered = [(name, page.title) for name, page in CODE_PAGES.items()]
    return {"chosen": word_list.code_page, "offered": offered} if word_list.code_page else None


def _drawn_as(prompt: str, near: Likeness, language: str) -> str | None:
    """Only the box's prompts have names in every language. For the rest, the drawing has to speak for itself."""
    if not near.recipes:
        return None
    name = shown_prompt(near.name)
    return name if not near.is_same and (language == ENGLISH or isinstance(name, Translated)) else prompt


def preview_call(player: Player, asked: Json) -> Preview:
    call = codec.read(WordsCall, asked, Message("what-call"))
    word_list = word_list_of(player, call)
    cards = word_list.cards
    checked = [prompt for card in cards[:_CARDS_CHECKED] for prompt in card.prompts]
    unchecked = [prompt for card in cards[_CARDS_CHECKED:] for prompt in card.prompts]
    model, rng = runtime.parlour().brains.awake_model().patiently(), np.random.default_rng(0)
    nearest = dict(zip(checked, nearest_things(model, checked), strict=True))

    def previewed(prompt: str) -> PreviewedPrompt:
        near = nearest[prompt]
        lines = strokes_of(doodle(near.recipes[0], rng)) if near.recipes else []
        return {"prompt": prompt, "drawnAs": _drawn_as(prompt, near, player.language), "lines": lines}

    rows: list[tuple[str, str, bool | str, str]] = [
        *((prompt, near.name, bool(near.recipes), "") for prompt, near in nearest.items()),
        *((prompt, "", "", "") for prompt in unchecked),
        *((word, "", "", notice.text) for notice in word_list.notices for word in notice.words),
    ]
    table = [dict(zip(("prompt", "nearest motif", "drawable", "notice"), row, strict=True)) for row in rows]
    return {
        "prompts": len(checked) + len(unchecked),
        "checked": len(checked),
        "drawable": sum(bool(nearest[prompt].recipes) for prompt in checked),
        "cards": [{"title": card.title, "prompts": list(map(previewed, card.prompts))} for card in cards[:CARDS_SHOWN]],
        "moreCards": max(0, len(cards) - CARDS_SHOWN),
        "notices": shown_notices(word_list),
        "layout": _layout_choice(word_list, call.layout),
        "encoding": _encoding_choice(word_list),
        "csv": as_csv(table, player.language).decode(),
    }
