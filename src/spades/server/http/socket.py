"""A page's one WebSocket. It carries notices, and the table if the page is at one."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from spades.app.caller import Caller
from spades.app.errors import Banned, Forbidden, NewerFormat, NotYet, OverLimit, SignedOut, TooFast
from spades.app.live.commands import Commands
from spades.app.live.replies import Goodbye, GoodbyeCause, Pong, Refused
from spades.app.live.viewer import Seen, Viewer
from spades.app.routes import PATH_PART
from spades.server import metrics
from spades.server.entrance import Entrance
from spades.server.http.identity import identify, visitor
from spades.server.http.outbox import Outbox
from spades.server.process import Process
from spades.server.wire import EXTENSION, Wire
from spades.tables.messages import PROTOCOL
from spades.tables.table import NoTable

_GOODBYES: Sequence[tuple[tuple[type[Exception], ...], GoodbyeCause]] = (
    ((Banned,), "banned"),
    ((NoTable, NewerFormat, Forbidden), "no_table"),
    ((SignedOut,), "signed_out"),
    ((OverLimit,), "limit"),
)
_HEARTBEAT = re.compile(rb'\{"type":"ping"(,"hidden":true)?(,"waiting":true)?\}')
_SEEN = re.compile(r"([0-9]{1,9})-([0-9a-f]{12})")
_PONG = Pong(ref=None).model_dump_json()
_STOPPING, _TRY_AGAIN_LATER = 1012, 1013
_CLOSE_WAIT_S = 1
_REASSURE_EVERY_S = 3
_STEPS_A_SILENCE = 25


async def page_socket(socket: WebSocket) -> None:
    process: Process = socket.app.state.process
    caller, table_id = visitor(socket), socket.path_params.get("table_id")
    await socket.accept()
    # A notice means the same to every release.
    if table_id and socket.query_params.get("protocol") != str(PROTOCOL):
        return await _goodbye(socket, "reload", "Spades has been updated. Reload the page.")
    if caller.new:
        return await _goodbye(socket, "no_guest", "Spades needs its cookie to keep your seat.")
    try:
        await _attend(socket, process, caller, table_id)
    except WebSocketDisconnect:
        pass
    except Exception as error:
        process.monitor.failed(error)
        for kinds, cause in _GOODBYES:
            if isinstance(error, kinds) and not isinstance(error, NotYet):
                return await _goodbye(socket, cause, error)
    return await _close(socket, _TRY_AGAIN_LATER)


async def _attend(
    socket: WebSocket, process: Process, caller: Caller, table_id: str | None
) -> None:
    context, limits = process.context, process.limits
    limits.count_message(caller)
    if table_id and not re.fullmatch(PATH_PART, table_id):
        raise NoTable
    caller, changed_at = await identify(process.store.devices, caller)

    def overflowed() -> None:
        metrics.LIMITS.labels("slow_reader").inc()
        viewer.dropped.set()

    wire = socket.scope["extensions"][EXTENSION]["wire"]
    outbox, commands = Outbox(wire, process.config.max_unsent_messages, overflowed), None
    seen = _SEEN.fullmatch(socket.query_params.get("seen", ""))
    viewer = Viewer(caller.player, outbox.put, Seen(int(seen[1]), seen[2]) if seen else None)
    async with AsyncExitStack() as stack:
        stack.enter_context(limits.socket(caller, "tables" if table_id else "pages"))
        stack.enter_context(metrics.SOCKETS.track_inprogress())
        stack.enter_context(process.store.watch.watching(caller.device, changed_at, viewer))
        if table_id:
            async with _turn_to_enter(socket, process.entrance, table_id):
                room = await stack.enter_async_context(context.hub.room(table_id))
                if room.table.kind == "friends":
                    caller.check_not_banned()
                if caller.player not in room.table.players:
                    await limits.check_may_see(caller, room.table.given_deals)
                await stack.enter_async_context(context.hub.visit(room, viewer))
            commands = Commands(context, caller, room)
        stack.enter_context(process.store.notices.open(viewer))
        await _Reader(socket, process, caller, viewer, outbox, commands).serve(wire)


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
                await socket.send_text(_PONG)

    reassuring = asyncio.create_task(reassure())
    try:
        async with entrance.turn(table_id):
            if reassuring.done():
                raise WebSocketDisconnect
            yield
    finally:
        reassuring.cancel()


class _Reader:
    """Answers a page's frames, one at a time."""

    def __init__(
        self,
        socket: WebSocket,
        process: Process,
        caller: Caller,
        viewer: Viewer,
        outbox: Outbox,
        commands: Commands | None,
    ) -> None:
        self._socket, self._process, self._caller = socket, process, caller
        self._viewer, self._outbox, self._commands = viewer, outbox, commands
        # Away from a table, a page beats half as often.
        self._silent_s = process.config.silent_seconds * (1 if commands else 2)
        self._beats = commands is None
        """A browser answers the protocol's own pings even for a page that has stopped."""
        self._idle_since: float | None = time.monotonic()
        """None while a command is carried out."""

    async def serve(self, wire: Wire) -> None:
        """Until the page goes, falls silent or is dropped."""
        reading = asyncio.create_task(self._read())
        self._watch()
        wire.intercept = self._took_heartbeat
        try:
            await self._viewer.dropped.wait()
        finally:
            self._viewer.dropped.set()
            self._timer.cancel()
            wire.intercept = None
            # A page that goes away must not cancel a move that is stored but not yet shown.
            if self._idle_since is not None:
                reading.cancel()

    def _watch(self) -> None:
        """One timer for each silence allowed costs less than one for each frame."""
        left_s = self._silent_s
        if self._beats and self._idle_since is not None:
            left_s -= time.monotonic() - self._idle_since
        if left_s <= 0:
            self._viewer.dropped.set()
        loop, step_s = asyncio.get_running_loop(), self._silent_s / _STEPS_A_SILENCE
        # Rounded up, so that many pages share one waking of the loop.
        self._timer = loop.call_at((loop.time() + left_s) // step_s * step_s + step_s, self._watch)

    async def _read(self) -> None:
        viewer, commands = self._viewer, self._commands
        try:
            while not viewer.dropped.is_set():
                frame = await self._socket.receive()
                if commands and frame.get("code") == _STOPPING:
                    commands.context.log.keep_snapshot(commands.room.table)
                if frame["type"] != "websocket.receive" or viewer.dropped.is_set():
                    return
                data = frame["text"].encode() if frame.get("text") else frame.get("bytes") or b""
                if self._took_heartbeat(data):
                    continue
                if not commands:
                    return
                self._idle_since, began = None, time.perf_counter()
                self._outbox.gather()
                viewer.send(await commands.answer(data))
                self._outbox.flush()
                metrics.COMMAND_SECONDS.observe(time.perf_counter() - began)
                self._idle_since = time.monotonic()
        finally:
            viewer.dropped.set()

    def _took_heartbeat(self, data: bytes) -> bool:
        """Answers it, if it is one. One that comes during a command waits for its turn."""
        if self._idle_since is None or not (beat := _HEARTBEAT.fullmatch(data)):
            return False
        self._process.store.notices.heard(self._viewer, hidden=bool(beat[1]), waiting=bool(beat[2]))
        self._viewer.send(self._pong())
        self._beats, self._idle_since = True, time.monotonic()
        return True

    def _pong(self) -> Refused | str:
        try:
            self._process.limits.count_message(self._caller)
        except TooFast as error:
            self._process.monitor.failed(error)
            return Refused(ref=None, reason=str(error), retry=True)
        return _PONG


async def _goodbye(socket: WebSocket, cause: GoodbyeCause, reason: object) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(Goodbye(cause=cause, reason=str(reason)).model_dump_json())
    await _close(socket, 1000)


async def _close(socket: WebSocket, code: int) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        async with asyncio.timeout(_CLOSE_WAIT_S):
            await socket.close(code)
