"""Serves the application's table of routes over HTTP."""

from collections.abc import Callable
from functools import partial

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse

from spades.app.background import in_thread
from spades.app.errors import NotFound, TooLarge
from spades.app.ports.policy import COMMAND_BYTES
from spades.app.routes import Answer, find_route
from spades.server.http.identity import identify, visitor
from spades.server.process import Process


async def serve_route(request: Request) -> Response:
    process: Process = request.app.state.process
    try:
        answer = await _answer(process, request)
    except ClientDisconnect:
        return Response(status_code=400)
    except Exception as error:
        process.monitor.failed(error)
        answer = Answer.of_error(error)
    name = answer.file_name
    saved = {"content-disposition": f'attachment; filename="{name}"', "file-name": name}
    if answer.pieces:  # An error breaks the connection, so that no part is taken for the whole.
        return StreamingResponse(answer.pieces, answer.status, saved, answer.media_type)
    return Response(answer.body, answer.status, saved if name else {}, answer.media_type)


async def _answer(process: Process, request: Request) -> Answer:
    caller, scope = visitor(request), request.scope
    process.limits.count_message(caller)
    address = (scope["raw_path"] + b"?" + scope["query_string"]).decode("latin-1")
    if (found := find_route(process.context, request.method, address)) is None:
        raise NotFound("There is nothing at this address.")
    route, given = found
    if request.method == "POST":
        process.limits.count_stored(caller, COMMAND_BYTES)
    body = await _body(request, route.most_bytes, partial(process.limits.count_stored, caller))
    if "caller" in route.parameters:
        caller, _ = await identify(process.store.devices, caller)
    return await route.answer(process.context, caller, given, body)


async def _body(request: Request, most_bytes: int, count: Callable[[int], None]) -> bytes:
    """Reads no further than the limit. Past a megabyte it counts as stored: it fills memory."""
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise TooLarge(most_bytes)
    chunks, size = [], 0
    async for chunk in request.stream():
        chunks.append(chunk)
        if (size := size + len(chunk)) > most_bytes:
            raise TooLarge(most_bytes)
        if size > 2**20:
            count(len(chunk))
    return await in_thread(b"".join, chunks) if size > 2**20 else b"".join(chunks)
