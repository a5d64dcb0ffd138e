"""The table of routes, which both hosts serve: from a request to the handler that answers it."""

import inspect
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self, TypeVar
from urllib.parse import parse_qsl

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from spades.app.caller import Caller
from spades.app.context import Context
from spades.app.errors import BadRequest, NotFound, TooLarge, bad_request, explain
from spades.app.messages import Problem

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])

MOST_BYTES = 16 * 1024
"""Of a body, unless its route allows more."""
MOST_ADDRESS_BYTES = 4 * 1024
PATH_PART = "[0-9A-Za-z_-]{1,100}"

MOST_VALUES = 2000

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.S)


def from_json(kind: type[T], text: bytes) -> T:
    """Counts its values first: pydantic takes its time over each one that is wrong."""
    if _STRING.sub(b"", text, 2 * MOST_VALUES).count(b",") > MOST_VALUES:
        raise BadRequest(f"That holds too many values: the limit is {MOST_VALUES:,}.")
    adapter: TypeAdapter[T] = _adapter(kind)
    return adapter.validate_json(text)


@dataclass(frozen=True)
class Answer:
    """A handler returns one itself only for a file, which the browser saves."""

    body: bytes
    status: int = 200
    file_name: str = ""
    media_type: str = "application/json"
    pieces: AsyncIterator[bytes] | None = None
    """In place of `body`, for a file that is sent as it is made."""

    @classmethod
    def of_error(cls, error: Exception) -> Self:
        status, reason = explain(error)
        return cls(to_json(Problem(error=reason)), status)


@dataclass(frozen=True)
class Route:
    """A handler's arguments are filled by name, and checked against their annotations.

    `context` and `caller` are the host's. `request` is the body as JSON, `body` is its bytes, and
    `query` is the whole query. Any other is a part of the path or of the query.
    """

    method: str
    path: str
    """Under `/api`."""
    handler: Callable[..., Awaitable[Any]]
    most_bytes: int

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.handler).parameters

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))

    async def answer(
        self, context: Context, caller: Caller, given: Mapping[str, str], body: bytes
    ) -> Answer:
        if len(body) > self.most_bytes:
            raise TooLarge(self.most_bytes)
        ready = {"context": context, "caller": caller, "body": body}
        arguments: dict[str, Any] = {}
        for name, parameter in self.parameters.items():
            try:
                if name in ready:
                    arguments[name] = ready[name]
                elif name == "request":
                    arguments[name] = from_json(parameter.annotation, body)
                elif name in given or parameter.default is parameter.empty:
                    value = given if name == "query" else given.get(name)
                    arguments[name] = _adapter(parameter.annotation).validate_python(value)
            except ValidationError as error:
                raise bad_request(error, name) from None
        result = await self.handler(**arguments)
        return result if isinstance(result, Answer) else Answer(to_json(result))


class Routes(list[Route]):
    """One module's part of the table."""

    def get(self, path: str) -> Callable[[Handler], Handler]:
        return self._adder("GET", path, MOST_BYTES)

    def post(self, path: str, most_bytes: int = MOST_BYTES) -> Callable[[Handler], Handler]:
        return self._adder("POST", path, most_bytes)

    def delete(self, path: str) -> Callable[[Handler], Handler]:
        return self._adder("DELETE", path, MOST_BYTES)

    def _adder(self, method: str, path: str, most_bytes: int) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.append(Route(method, path, handler, most_bytes))
            return handler

        return add


def find_route(context: Context, method: str, address: str) -> tuple[Route, dict[str, str]] | None:
    """With the values in the address, which is a path that starts with `/api` and its query."""
    if len(address) > MOST_ADDRESS_BYTES:
        raise TooLarge(MOST_ADDRESS_BYTES)
    path, _, query = address.removeprefix("/api").partition("?")
    for feature in context.features():
        for route in feature.routes:
            if route.method == method and (found := route.pattern.fullmatch(path)):
                if not all(re.fullmatch(PATH_PART, part) for part in found.groups()):
                    raise NotFound("There is nothing at this address.")
                return route, dict(parse_qsl(query, keep_blank_values=True)) | found.groupdict()
    return None
