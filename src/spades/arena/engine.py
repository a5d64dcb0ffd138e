"""A level as an engine: a request a line in, an answer a line out."""

import json
from collections.abc import Iterator
from typing import IO, Any

from spades.arena.possible import BadRequest
from spades.arena.protocol import MAX_LINE_BYTES, to_line, write_answer
from spades.arena.requests import read_request
from spades.bots.choose import choose


def run_engine(level: str, requests: IO[bytes], answers: IO[str]) -> None:
    for line in _lines(requests):
        print(to_line(answer(level, line)), file=answers, flush=True)


def answer(level: str, line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE_BYTES:
        return {"error": f"A request is at most {MAX_LINE_BYTES} bytes long."}
    try:
        view, seed = read_request(json.loads(line.decode("utf-8-sig")))
    except BadRequest as error:
        return {"error": str(error)}
    except (ValueError, RecursionError) as error:
        return {"error": f"The line is not JSON: {error!s:.100}"}
    if view.hand is None and not view.may_go_blind(view.seat):
        return {"blind": False}
    return write_answer(choose(level, view, seed))


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Of a line that is too long, only enough to tell that it is."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES)
        yield line
