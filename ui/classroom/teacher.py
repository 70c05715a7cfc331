"""The page that a teacher projects, with the address and the code, and the calls behind it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import parse_qs, urlsplit

import segno
from typing_extensions import TypedDict

from engine import codec
from engine.contract import IllegalAction, require
from engine.messages import Message
from table.player import Player
from ui.classroom import Classroom
from ui.screen import screen
from ui.serving import runtime
from ui.serving.calls import Json

GAME_PATH = re.compile(r"/(dixit|pictomania)\?\S{1,1400}")


class Invitation(TypedDict):
    address: str
    otherAddresses: list[str]
    code: str
    qr: str


class Room(TypedDict):
    invitation: Invitation
    taken: int
    places: int
    deal: str


@dataclass(frozen=True)
class RoomCall:
    free_places: bool = False
    deal: str | None = None
    """A game's address, for the class to start on. An empty one takes it back."""


@lru_cache(8)
def qr_code(url: str) -> str:
    return str(segno.make(url).png_data_uri(scale=12, border=3))


def invitation(room: Classroom) -> Invitation:
    first, *others = runtime.class_addresses()
    return {
        "address": first,
        "otherAddresses": others,
        "code": room.code,
        "qr": qr_code(f"{first}/join?key={room.scan_key}"),
    }


def _share_what_is_dealt(teacher: Player, path: str) -> None:
    options = parse_qs(urlsplit(path).query)
    for deck_id in options.get("deck", []):
        if teacher.shelf.owns(teacher.shelf.deck(deck_id).id):
            teacher.share_deck(deck_id, True)
    for set_id in options.get("topics", []):
        if set_id in teacher.profile.topic_sets():
            teacher.share_topics(set_id, True)


def room_call(player: Player, asked: Json) -> Room:
    call, room = codec.read(RoomCall, asked, Message("what-call")), runtime.classroom()
    if room is None or not player.is_owner:
        raise IllegalAction(Message("teacher-only-room"))
    if call.free_places:
        room.free_places()
    if call.deal is not None:
        require(not call.deal or GAME_PATH.fullmatch(call.deal), Message("room-no-such-deal"))
        _share_what_is_dealt(player, call.deal)
        room.show_deal(call.deal)
    return {"invitation": invitation(room), "taken": room.taken, "places": room.places, "deal": room.deal}


def show() -> None:
    """`onward` in the page's address names a deal for the class to start on."""
    screen("lesson/room", key="classroom")
