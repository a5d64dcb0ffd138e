"""From a request to the function that answers it. Routes are written as on the server."""

import inspect
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic import TypeAdapter
from pydantic_core import to_json

from spades.offline.device import Device
from spades.tables.table import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])
MODULES = {
    "ask": "ask",
    "home": "lobby",
    "rules": "lobby",
    "tables": "lobby",
    "imports": "histories",
    "histories": "histories",
    "lessons": "lessons",
    "puzzles": "puzzles",
    "mistakes": "puzzles",
    "record": "record",
    "scorepads": "scorepads",
}
"""By the first word of an address. Each is imported on first use, so that a table opens sooner."""
_ROUTES: list[tuple[str, re.Pattern[str], Callable[..., Awaitable[Any]]]] = []
_adapter = cache(TypeAdapter)


class NeedsServer(Refusal):
    def __init__(self) -> None:
        super().__init__("That needs a server, and this copy of Spades runs on your device alone.")


@dataclass(frozen=True)
class Answer:
    body: bytes
    status: int = 200
    file_name: str = ""
    """If the browser should save it."""


def route(method: str, path: str) -> Callable[[Handler], Handler]:
    """After the `Device`, a handler's arguments come from the address, by name.

    One called `request` is the body as JSON, `body` is its bytes, and `query` is the whole query.
    """

    def add(handler: Handler) -> Handler:
        _ROUTES.append((method, re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path)), handler))
        return handler

    return add


def find(method: str, path: str) -> tuple[Callable[..., Awaitable[Any]], dict[str, str]]:
    """The handler for a path under `/api`, and the values in that path."""
    if module := MODULES.get(path.removeprefix("/").partition("/")[0]):
        import_module(f"spades.offline.routes.{module}")
    for its_method, pattern, handler in _ROUTES:
        if its_method == method and (found := pattern.fullmatch(path)):
            return handler, {name: unquote(value) for name, value in found.groupdict().items()}
    raise NeedsServer


async def answer(device: Device, method: str, address: str, body: bytes) -> Answer:
    parts = urlsplit(address)
    handler, in_path = find(method, parts.path.removeprefix("/api"))
    given = dict(parse_qsl(parts.query, keep_blank_values=True)) | in_path
    arguments: dict[str, Any] = {}
    for name, parameter in list(inspect.signature(handler).parameters.items())[1:]:
        if name == "body":
            arguments[name] = body
        elif name == "request":
            arguments[name] = _adapter(parameter.annotation).validate_json(body)
        elif name == "query":
            arguments[name] = _adapter(parameter.annotation).validate_python(given)
        elif name in given or parameter.default is parameter.empty:
            arguments[name] = _adapter(parameter.annotation).validate_python(given.get(name))
    result = await handler(device, **arguments)
    return result if isinstance(result, Answer) else Answer(to_json(result))
