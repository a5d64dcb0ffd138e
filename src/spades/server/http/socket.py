"""A table's WebSocket."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from spades.duplicate.boards import Withheld, given_deals
from spades.protocol.messages import PROTOCOL
from spades.protocol.messages.base import Message
from spades.protocol.messages.commands import ClientMessage
from spades.protocol.messages.replies import Goodbye, GoodbyeCause, Pong, Refused
from spades.protocol.problems import first_problem
from spades.server import metrics
from spades.server.background import Outages
from spades.server.clock import now_ms
from spades.server.http.commands import Commands
from spades.server.http.dependencies import (
    TheBots,
    TheConfig,
    TheHub,
    TheLimits,
    TheOutages,
    TheStore,
    TheWatch,
)
from spades.server.http.errors import TRY_AGAIN, note_rejection
from spades.server.http.identity import SignedOut, identify
from spades.server.http.limits import OverLimit, TooFast
from spades.server.jobs.bots import NotYet
from spades.server.live.entrance import Entrance
from spades.server.live.viewer import Viewer
from spades.store.database import Rejected, Unavailable
from spades.store.format import NewerFormat
from spades.tables.table import NoTable, Refusal

_COMMANDS: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_HEARTBEAT = b'{"type":"ping"}'
_TRY_AGAIN_LATER = 1013
_CLOSE_WAIT_S = 1
_REASSURE_EVERY_S = 3

logger = logging.getLogger(__name__)
router = APIRouter()


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(
    socket: WebSocket,
    watch: TheWatch,
    hub: TheHub,
    store: TheStore,
    bots: TheBots,
    limits: TheLimits,
    config: TheConfig,
    outages: TheOutages,
    table_id: str,
    protocol: str = "",
) -> None:
    await socket.accept()
    if protocol != str(PROTOCOL):
        return await _goodbye(socket, "reload", "Spades has been updated. Reload the page.")
    if socket.state.guest.new:
        return await _goodbye(socket, "no_guest", "Spades needs its cookie to keep your seat.")
    try:
        limits.count_message(socket.state.guest)
        guest = await identify(store.devices, socket)
        viewer = Viewer(guest.id, config.max_unsent_messages)
        with limits.socket(guest), watch.watching(guest, viewer):
            async with AsyncExitStack() as stack:
                async with _turn_to_enter(socket, hub.entrance, table_id):
                    room = await stack.enter_async_context(hub.room(table_id))
                    if guest.id not in room.table.players:
                        deals = given_deals(room.table)
                        await store.boards.check_may_see(deals, guest.id, now_ms())
                    await stack.enter_async_context(hub.visit(room, viewer))
                commands = Commands(room, guest, hub, store, bots, limits, config)
                await _serve(socket, viewer, commands, outages)
    except (NoTable, NewerFormat, Withheld) as error:
        return await _goodbye(socket, "no_table", error)
    except SignedOut as error:
        return await _goodbye(socket, "signed_out", error)
    except (TooFast, WebSocketDisconnect):
        pass
    except OverLimit as error:
        return await _goodbye(socket, "limit", error)
    except Unavailable as error:
        outages.record(error)
    return await _close(socket, _TRY_AGAIN_LATER)


@asynccontextmanager
async def _turn_to_enter(
    socket: WebSocket, entrance: Entrance, table_id: str
) -> AsyncIterator[None]:
    """A page in the queue hears from us now and then, so that it keeps its place.

    One that has left is not let in: loading its table would only keep the rest waiting.
    """

    async def reassure() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await asyncio.sleep(_REASSURE_EVERY_S)
                await socket.send_text(Pong(ref=None).model_dump_json())

    reassuring = asyncio.create_task(reassure())
    try:
        async with entrance.turn(table_id):
            if reassuring.done():
                raise WebSocketDisconnect
            yield
    finally:
        reassuring.cancel()


async def _serve(socket: WebSocket, viewer: Viewer, commands: Commands, outages: Outages) -> None:
    async def write() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await socket.send_text(await viewer.outbox.get())

    async def read() -> None:
        timeout_s = None
        while (frame := await _next_frame(socket, timeout_s)) and not viewer.dropped.is_set():
            began = time.perf_counter()
            data = frame["text"].encode() if frame.get("text") else frame.get("bytes") or b""
            if data == _HEARTBEAT:  # Half of all frames, and nothing to shield.
                reply = await answer(commands, data, outages)
            else:
                # A page that goes away must not cancel a move that is stored but not yet shown.
                reply = await asyncio.shield(answer(commands, data, outages))
                metrics.COMMAND_SECONDS.observe(time.perf_counter() - began)
            viewer.send(reply)
            # A browser answers the protocol's own pings even for a page that has stopped.
            if isinstance(reply, Pong) and reply.ref is None:
                timeout_s = commands.config.silent_seconds

    tasks = [asyncio.create_task(work) for work in (read(), write(), viewer.dropped.wait())]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()


async def _next_frame(socket: WebSocket, timeout_s: float | None) -> Mapping[str, Any] | None:
    """None once the page has gone, or has been silent for `timeout_s` seconds."""
    with suppress(TimeoutError):
        async with asyncio.timeout(timeout_s):
            frame = await socket.receive()
        if frame["type"] == "websocket.receive":
            return frame
    return None


async def answer(commands: Commands, data: bytes, outages: Outages) -> Message:
    ref, retry = None, False
    try:
        if len(data) > (most := commands.config.max_frame_bytes):
            raise OverLimit("frame", f"That message is too large: the limit is {most} bytes.")
        ref = _ref_of(data)
        commands.limits.count_message(commands.guest)
        if data == _HEARTBEAT:
            return Pong(ref=None)
        async with commands.hub.room(commands.room.table.id):
            return await commands.dispatch(_COMMANDS.validate_json(data))
    except ValidationError as error:
        reason = first_problem(error.errors())
    except (Refusal, ValueError) as error:
        reason, retry = str(error), isinstance(error, TooFast | NotYet)
    except Unavailable as error:
        outages.record(error)
        reason, retry = TRY_AGAIN, True
    except Rejected as error:
        reason = note_rejection(error)
    except Exception:
        logger.exception("command_failed")
        reason = "Something went wrong on the server."
    metrics.REFUSALS.inc()
    return Refused(ref=ref, reason=reason, retry=retry)


def _ref_of(data: bytes) -> int | None:
    """Read apart from the command, so that even a bad one is answered by its number."""
    with suppress(ValueError, RecursionError, LookupError, TypeError):
        ref = json.loads(data)["ref"]
        if type(ref) is int and 0 <= ref < 2**53:
            return ref
    return None


async def _goodbye(socket: WebSocket, cause: GoodbyeCause, reason: object) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(Goodbye(cause=cause, reason=str(reason)).model_dump_json())
    await _close(socket, 1000)


async def _close(socket: WebSocket, code: int) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        async with asyncio.timeout(_CLOSE_WAIT_S):
            await socket.close(code)
