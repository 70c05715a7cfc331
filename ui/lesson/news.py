"""Tells a lesson's screens that something has changed. It says no more, and each screen then asks for its own view."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from starlette.websockets import WebSocket, WebSocketDisconnect

from table.player import OWNER

_GATHERING_SECONDS = 0.4


@dataclass(eq=False)
class _Listener:
    player: str
    loop: asyncio.AbstractEventLoop
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    moved: asyncio.Event = field(default_factory=asyncio.Event)
    """Set for the changes that concern everyone."""


_listeners: set[_Listener] = set()


def announce(teacher_only: bool = False) -> None:
    """Any thread may call this."""
    for listener in _listeners.copy():
        if listener.player == OWNER or not teacher_only:
            listener.loop.call_soon_threadsafe(listener.changed.set)
        if not teacher_only:
            listener.loop.call_soon_threadsafe(listener.moved.set)


async def _tell(socket: WebSocket, listener: _Listener) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, OSError):
        while True:
            await listener.changed.wait()
            listener.changed.clear()
            listener.moved.clear()
            await socket.send_text("changed")
            with suppress(TimeoutError):  # Answers that pour in are told of together, and a move at once.
                await asyncio.wait_for(listener.moved.wait(), _GATHERING_SECONDS)


async def listen(socket: WebSocket) -> None:
    listener = _Listener(socket.scope["player"], asyncio.get_running_loop())
    _listeners.add(listener)
    telling = None
    try:
        await socket.accept()
        telling = asyncio.create_task(_tell(socket, listener))
        await socket.receive()  # A screen sends nothing, so this is its goodbye.
    finally:
        _listeners.discard(listener)
        if telling:
            telling.cancel()
