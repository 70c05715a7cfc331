"""Fool it: six challenges that the app checks, each ending with why it happens."""

from typing import TYPE_CHECKING

from bots.lab import trials
from engine import codec
from engine.messages import Message
from table.fooling import ShownAttempt, attempted
from table.player import Player
from ui.lab.inputs import Bench, lab_model, show_tool
from ui.released import moved_from
from ui.serving.calls import Json

if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)


def fool_call(player: Player, asked: Json) -> ShownAttempt:
    return attempted(lab_model(), codec.read(trials.Trial, asked, Message("what-call")), player.language)


def show(bench: Bench) -> None:
    show_tool("Fool it", bench)
