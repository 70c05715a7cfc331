"""A player's sets of topic cards: list, keep, open for editing, share and delete."""

from itertools import count

from typing_extensions import TypedDict

from cards.own_topics import as_text
from cards.word_lists import layouts
from engine import codec
from engine.messages import Message, localised
from table.player import Player
from ui.serving import runtime
from ui.serving.calls import Json
from ui.shelf import ShelfCall, show_part, word_preview
from ui.shelf.word_preview import ShownNotice, WordsCall, shown_notices, word_list_of

EXAMPLE = Message("shelf-set-example")
CARDS_SHOWN = word_preview.CARDS_SHOWN
_PROMPTS_SHOWN = 10


class ShelvedSet(TypedDict):
    id: str
    title: str
    count: int
    sample: list[str]
    mayEdit: bool
    play: str
    shared: bool | None
    deletion: str | None


class TopicSets(TypedDict):
    sets: list[ShelvedSet]
    example: str


class KeptSet(TopicSets):
    said: str
    notices: list[ShownNotice]


class OpenedSet(TypedDict):
    title: str
    typed: str
    layout: str


def _sets(player: Player) -> TopicSets:
    own, shared = player.profile.topic_sets(), player.shared.topic_sets()

    def shelved(set_id: str, title: str) -> ShelvedSet:
        deletion = Message("shelf-set-deletion") if set_id in own else None
        if player.is_owner and set_id in shared:
            deletion = Message("shelf-deletion-shared", warning=Message("shelf-set-deletion"))
        cards = player.topics(set_id)
        return {
            "id": set_id,
            "title": title,
            "count": len(cards),
            "sample": [prompt for card in cards[:_PROMPTS_SHOWN] for prompt in card.prompts][:_PROMPTS_SHOWN],
            "mayEdit": set_id in own,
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


def open_call(player: Player, asked: Json) -> OpenedSet:
    set_id = codec.read(ShelfCall, asked, Message("what-call")).id
    cards = player.profile.topics(set_id)
    return {"title": player.topic_sets()[set_id], "typed": as_text(cards), "layout": layouts.CARDS}


def _unused_title(title: str, others: set[str]) -> str:
    return next(each for number in count(1) if (each := title if number == 1 else f"{title} ({number})") not in others)


def _what_became_of_it(was: str | None, wanted: str, title: str, is_edit: bool) -> Message:
    if was is not None and not is_edit:
        same = Message("shelf-set-here-already", title=was)
        return same if was == title else Message("shelf-set-renamed", was=was, title=title)
    if title != wanted:
        return Message("shelf-set-name-taken", wanted=wanted, title=title)
    return Message("shelf-set-changed") if is_edit else Message("shelf-set-kept")


def keep_call(player: Player, asked: Json) -> KeptSet:
    """If the set that was being edited has been deleted meanwhile, the words are kept as a new one."""
    call = codec.read(WordsCall, asked, Message("what-call"))
    word_list, titles = word_list_of(player, call), player.profile.topic_sets()
    player.quota.check()
    is_edit = call.editing in titles
    set_id = call.editing if is_edit else player.profile.set_of(word_list.cards)
    was = titles.pop(set_id or "", None)
    wanted = call.title.strip() or was or localised(Message("topics-untitled"), player.language)
    title = _unused_title(wanted, set(titles.values()))
    set_id = player.profile.keep_topics(title, word_list.cards, set_id)
    if player.is_owner and set_id in player.shared.topic_sets():
        player.share_topics(set_id, True)
    if call.upload:
        player.uploads.discard(call.upload)
    said = _what_became_of_it(was, wanted, title, is_edit)
    return {**_sets(player), "said": said, "notices": shown_notices(word_list)}


def show(player: Player) -> None:
    show_part("Words")
