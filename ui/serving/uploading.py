"""The route that takes a file. It goes to disk piece by piece, within the sender's quota."""

import asyncio
import os
from dataclasses import dataclass
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from typing_extensions import TypedDict

from cards.text_files import BadFile
from engine import codec
from engine.messages import Message, localised, message_of
from table.player import Player
from table.storage.database import StorageError
from table.storage.uploads import StoredUpload
from ui.serving import runtime
from ui.serving.calls import Json, Trouble
from ui.serving.language import language_of_request

_turns = WeakValueDictionary[str, asyncio.Lock]()
"""A player's files arrive one at a time, so that each is counted against what the others have left."""


@dataclass(frozen=True)
class DiscardCall:
    uploads: tuple[str, ...]


class Discarded(TypedDict):
    count: int


class Uploaded(TypedDict):
    id: str
    name: str


def _make_room(player: Player, name: str, size: int) -> StoredUpload:
    player.uploads.discard_old()
    player.quota.check(size)
    return player.uploads.create(name)


async def _store(player: Player, request: Request, size: int) -> Uploaded:
    upload = await run_in_threadpool(_make_room, player, request.query_params.get("name", ""), size)
    try:
        with upload.file.open("wb") as file:
            async for chunk in request.stream():
                await run_in_threadpool(file.write, chunk)
    except BaseException:
        player.uploads.discard(upload.id)
        raise
    return {"id": upload.id, "name": upload.name}


async def _drain(request: Request) -> None:
    """A browser does not read an answer until it has sent the whole file."""
    async for _ in request.stream():
        pass


def _refusal(request: Request, sentence: str, status: int) -> Response:
    return JSONResponse(Trouble(error=localised(sentence, language_of_request(request))), status)


async def receive_file(request: Request) -> Response:
    size = request.headers.get("content-length", "")
    if not size.isdecimal() or "transfer-encoding" in request.headers:
        return _refusal(request, Message("upload-no-size"), 411)
    player = (await run_in_threadpool(runtime.parlour)).player(request.scope["player"])
    turn = _turns.setdefault(player.id, asyncio.Lock())
    try:
        try:
            async with turn:
                return JSONResponse(await _store(player, request, int(size)))
        except (BadFile, StorageError) as error:
            await _drain(request)
            return _refusal(request, message_of(error), 413)
    except ClientDisconnect:
        return Response(status_code=400)
    except OSError as error:
        return _refusal(request, Message("upload-not-stored", cause=os.strerror(error.errno or 0)), 507)


def discard_call(player: Player, asked: Json) -> Discarded:
    uploads = codec.read(DiscardCall, asked, Message("what-call")).uploads
    for upload_id in uploads:
        player.uploads.discard(upload_id)
    return {"count": len(uploads)}
