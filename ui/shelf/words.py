"""Own topic cards, with a preview of what the bots can draw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from typing_extensions import TypedDict

from bots.sketching import strokes_of
from bots.vocabulary import nearest_things
from cards.doodles import doodle
from cards.grids import MAX_BYTES
from cards.own_topics import read_topics
from cards.topics import TopicCard
from engine import codec
from engine.messages import Message
from engine.pictomania_state import Points
from table.player import Player
from ui.exports import as_csv
from ui.serving import runtime
from ui.serving.calls import Json
from ui.serving.memory_use import reading_a_file
from ui.shelf import ShelfCall, show_part

EXAMPLE = "cat, dog, horse, cow, pig, sheep, duck\napple, pear, lemon, cherry, melon, peach, plum"
CARDS_SHOWN = 12


class ShelvedSet(TypedDict):
    id: str
    title: str
    count: int
    play: str
    shared: bool | None
    deletion: str | None


class TopicSets(TypedDict):
    sets: list[ShelvedSet]
    example: str


@dataclass(frozen=True)
class WordsCall:
    title: str = ""
    typed: str = ""
    upload: str = ""


class PreviewedPrompt(TypedDict):
    prompt: str
    drawnAs: str | None
    lines: Sequence[Points]


class PreviewedCard(TypedDict):
    title: str
    prompts: list[PreviewedPrompt]


class Preview(TypedDict):
    prompts: int
    drawable: int
    cards: list[PreviewedCard]
    moreCards: int
    csv: str


def _sets(player: Player) -> TopicSets:
    own, shared = player.profile.topic_sets(), player.shared.topic_sets()

    def shelved(set_id: str, title: str) -> ShelvedSet:
        deletion = Message("shelf-set-deletion") if set_id in own else None
        if player.is_owner and set_id in shared:
            deletion = Message("shelf-deletion-shared", warning=Message("shelf-set-deletion"))
        return {
            "id": set_id,
            "title": title,
            "count": len(player.topics(set_id)),
            "play": f"/pictomania?topics={set_id}",
            "shared": set_id in shared if set_id in own and player.is_owner and runtime.classroom() else None,
            "deletion": deletion,
        }

    return {"sets": [shelved(*each) for each in player.topic_sets().items()], "example": EXAMPLE}


def sets_call(player: Player, asked: Json) -> TopicSets:
    call = codec.read(ShelfCall, asked, Message("what-call"))
    if call.do == "delete":
        player.delete_topics(call.id)
    elif call.do != "list":
        player.share_topics(call.id, call.do == "share")
    return _sets(player)


def _cards(player: Player, call: WordsCall) -> list[TopicCard]:
    with reading_a_file():
        if not call.upload:
            return read_topics(call.typed.encode(), Message("shelf-typed-list"))
        upload = player.uploads.find(call.upload)
        return read_topics(upload.read(MAX_BYTES), upload.name)


def preview_call(player: Player, asked: Json) -> Preview:
    cards = _cards(player, codec.read(WordsCall, asked, Message("what-call")))
    prompts = [prompt for card in cards for prompt in card.prompts]
    model, rng = runtime.parlour().brains.awake_model().patiently(), np.random.default_rng(0)
    nearest = dict(zip(prompts, nearest_things(model, prompts), strict=True))

    def previewed(prompt: str) -> PreviewedPrompt:
        near = nearest[prompt]
        lines = strokes_of(doodle(near.recipes[0], rng)) if near.recipes else []
        return {"prompt": prompt, "drawnAs": near.name if near.recipes else None, "lines": lines}

    rows = [
        {"prompt": each, "nearest motif": near.name, "drawable": bool(near.recipes)} for each, near in nearest.items()
    ]
    return {
        "prompts": len(prompts),
        "drawable": sum(bool(nearest[prompt].recipes) for prompt in prompts),
        "cards": [{"title": card.title, "prompts": list(map(previewed, card.prompts))} for card in cards[:CARDS_SHOWN]],
        "moreCards": max(0, len(cards) - CARDS_SHOWN),
        "csv": as_csv(rows, player.language).decode(),
    }


def keep_call(player: Player, asked: Json) -> TopicSets:
    call = codec.read(WordsCall, asked, Message("what-call"))
    cards = _cards(player, call)
    player.quota.check()
    player.profile.keep_topics(call.title, cards)
    if call.upload:
        player.uploads.discard(call.upload)
    return _sets(player)


def show(player: Player) -> None:
    show_part("Words")
