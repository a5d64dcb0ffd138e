"""Hostile requests and commands, made from the routes' and messages' own schemas."""

import base64
import json
from itertools import count
from random import Random
from urllib.parse import quote

from pydantic import TypeAdapter

from spades.app.routes import MOST_ADDRESS_BYTES
from spades.app.site import Site
from spades.tables.messages.commands import ClientMessage
from tests.app import samples
from tests.records.sample import TEXT

LARGEST = 20 * 2**20
NUMBERS = (-1, 0, 13, 2**31, 2**63, -(2**63) - 1, 10**400)
WRONG = (None, True, 1e308, "x", [], {})
ADDRESSES = (f"2001:db8:0:{n:x}::1" for n in count())
"""To claim to be at, so that no network's limit turns a request away. Nothing dials them."""


def fill(unit, size, start="", end=""):
    """As many as fit `size` bytes."""
    return start + unit * ((size - len((start + end).encode())) // len(unit.encode())) + end


def accents(size):
    """Normalising these takes time that grows with the square of their number."""
    return "a" + "\u0301" * ((size - 1) // 4) + "\u0316" * ((size - 1) // 4)


def texts(size):
    odd = "", " ", "\x00", "a\ud800", "\u202e\ufdfa²٣ßİ", "'\"%s{0}\\;--<b>", "../..", "-1", "1e9"
    long = (fill(unit, size) for unit in ("a", "9", "[", "\ufdfa", "AS,", "1,"))
    rules = fill("9", size, "standard,target="), fill(",hands=1", size, "standard")
    return *odd, accents(size), *long, *rules


def records(size):
    """For a route that reads a file."""
    units = "a", "\n", "> ", "[", '[a "', '[a ""]', "\\", "&amp;"
    units += "<b>", "\x1b[", "%5B", "é", "*", TEXT
    for unit in units:
        yield fill(unit, size, TEXT).encode()
    yield from (fill(unit, size).encode() for unit in ("[", '[Deal "', "\x00"))
    yield accents(size).encode()
    yield fill("a", size // 2 - 1, TEXT).encode("utf-16")
    yield from (start + bytes(range(256)) * (size // 257) for start in (b"", b"PK\x03\x04"))
    yield (TEXT * min(100, size // len(TEXT))).encode()


def exports(size):
    """For a route that reads a zip. A file in it may be a fifth of the size."""
    each, many = size // 5, range(min(size // 400, 4990))
    yield from (bytes(size), b"PK\1\2" * (size // 4), samples.zipped({})[:-9])
    names = "games/{}.pbn", "backup/scorepads/{}.json", *["backup/games/{}.json"] * 48
    yield samples.zipped({names[n % 50].format(n): "{}" for n in many})
    for unit in "a", '[a "', TEXT:
        yield samples.zipped({"games/1.pbn": fill(unit, min(each, 2**20), TEXT)})
    lists = fill("[],", each, '{"scorepads":[', "[]]}")
    notes = '{"format":1,"notes":' + bodies(each - 30)[3].replace(":0", ':""')[: each - 40]
    notes = notes.rpartition(",")[0] + "}}"
    for name in "record.json", "backup/about.json", "backup/scorepads/1.json":
        for text in lists, notes, "[" * each:
            yield samples.zipped({name: text})


def bodies(size):
    """For JSON, whatever its schema."""
    keys = "{" + ",".join(f'"{n:06}":0' for n in range(size // 11 - 1)) + "}"
    nested = "[" * (size // 2) + "]" * (size // 2)
    return "", "null", "[]", keys, nested, fill('{"a":', size), fill("9", size, '{"ref":', "}")


def passkeys(size):
    def encoded(text):
        return base64.urlsafe_b64encode(text.encode()).decode()

    for data in "[" * (size // 2), '{"type":1,"challenge":[],"origin":{}}', "null", "":
        parts = "clientDataJSON", "attestationObject", "authenticatorData", "signature"
        response = dict.fromkeys(parts, "AA") | {"clientDataJSON": encoded(data)}
        yield {"id": "AA", "rawId": "AA", "type": "public-key", "response": response}


def command_schemas():
    whole = TypeAdapter(ClientMessage).json_schema()
    return {
        type: whole["$defs"][address.rpartition("/")[2]] | {"$defs": whole["$defs"]}
        for type, address in whole["discriminator"]["mapping"].items()
    }


class Maker:
    """Values of a schema. `real` has, by a field's name, values that the host knows."""

    def __init__(self, random, real, largest=LARGEST):
        self._random, self._real, self._largest = random, real, largest

    def requests(self, route):
        """(path, body): sound ones, and then others with one hostile part each."""
        parts, json_body = {}, None
        for name, parameter in route.parameters.items():
            if name not in ("context", "caller", "body"):
                schema = TypeAdapter(parameter.annotation).json_schema()
                if name == "request":
                    json_body = schema
                else:
                    parts |= schema["properties"] if name == "query" else {name: schema}
        address = {"type": "object", "properties": parts, "required": list(parts)}

        def sound_body():
            return _encoded(self.sound(json_body)) if json_body else TEXT.encode()

        for _ in range(3):
            yield _path(route, self.sound(address)), sound_body()
        # Quoting a byte makes three of it.
        for values in self.hostile(address, (MOST_ADDRESS_BYTES - 400) // 3):
            if isinstance(values, dict) and values.keys() >= parts.keys():
                yield _path(route, values), sound_body()
        if json_body:
            for body in self.messages(json_body, route.most_bytes):
                yield _path(route, self.sound(address)), body
        elif "body" in route.parameters:
            files = exports if route.path == "/record/restore" else records
            for body in files(min(route.most_bytes, self._largest)):
                yield _path(route, self.sound(address)), body

    def messages(self, schema, size):
        size = min(size, self._largest)
        yield from map(_encoded, self.hostile(schema, size - 400))
        yield from map(str.encode, bodies(size))

    def sound(self, schema, name="", root=None):
        root, random = root or schema, self._random
        schema = random.choice(_choices(schema, root))
        if "const" in schema:
            return schema["const"]
        if "enum" in schema:
            return random.choice(schema["enum"])
        if name in self._real and schema.get("type") != "null" and "properties" not in schema:
            return random.choice(self._real[name])
        match schema.get("type"):
            case "object":
                fields = schema.get("properties", {})
                return {it: self.sound(fields[it], it, root) for it in schema.get("required", ())}
            case "array":
                items = schema.get("prefixItems", [schema.get("items", {})])
                return [self.sound(each, "", root) for each in items]
            case "integer" | "number":
                return schema.get("minimum", 0)
            case "boolean":
                return random.random() < 0.5
            case "string":
                return schema.get("default", "0" * min(32, schema.get("maxLength", 32)))
        return None

    def hostile(self, schema, size, name="", root=None):
        """Each is sound but for one part, which is of at most `size` bytes."""
        root = root or schema
        yield self._random.choice(WRONG)
        for choice in _choices(schema, root):
            match choice.get("type"):
                case "object" if "properties" in choice:
                    for field, its_schema in choice["properties"].items():
                        for value in self.hostile(its_schema, size, field, root):
                            yield self.sound(choice, name, root) | {field: value}
                case "object":
                    yield from passkeys(size)
                    for text in texts(size // 2):
                        yield {text: text}
                case "array":
                    items = choice.get("prefixItems", [choice.get("items", {})])[0]
                    most = choice.get("maxItems", size // 40)
                    yield [self.sound(items, "", root)] * most
                    for value in self.hostile(items, size // most, "", root):
                        yield [value] * min(most, 4)
                case "integer" | "number":
                    yield from (*NUMBERS, choice.get("maximum", 1))
                case "string" if not {"const", "enum"} & choice.keys():
                    yield from texts(min(size, choice.get("maxLength", size)))


async def requests(page, new_friend, routes, seed, largest=LARGEST, few=False):
    """(route, path, body), for `page` to send. `few` is a sample of each route's."""
    real, random = await samples.real_values(page, new_friend and new_friend()), Random(seed)
    # What ends something that others need comes last.
    for route in sorted(routes, key=lambda it: (it.method == "DELETE", "leave" in it.path)):
        maker = Maker(random, samples.for_route(route, real), largest)
        made = list(maker.requests(route))
        if few:
            made[2:] = random.sample(made[2:], min(len(made) - 2, 4))
        for path, body in made:
            page.address = next(ADDRESSES)
            yield route, path, body


async def commands(page, new_friend, seed):
    """(type, text), for `page` to send, with a new table for each type."""
    for type, schema in command_schemas().items():
        if new_friend and "key" in schema["properties"]:
            await samples.with_a_friend(page, new_friend())
        else:
            await page.start()
            await page.play_until(lambda: "bid" in (page.next_command or ()))
        await page.command("ping")
        room, play = page.state["room"], page.state["play"]
        real = {"seat": [room["you"]], "decision": [play["decision"]], "hand_number": [1]}
        real |= {"person": [room["seats"][0]["id"] or ""], "card": ["AS"]}
        schema["properties"]["type"] = {"const": type}
        for text in Maker(Random(seed), real).messages(schema, Site().max_frame_bytes):
            yield type, text.decode()


def _choices(schema, root):
    if "$ref" in schema:
        return _choices(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return [choice for option in options for choice in _choices(option, root)]
    return [schema]


def _encoded(value):
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")


def _path(route, values):
    quoted = {
        name: quote(str(value), safe="", errors="surrogatepass")
        for name, value in values.items()
        if value is not None or f"{{{name}}}" in route.path
    }
    query = "&".join(
        f"{name}={it}" for name, it in quoted.items() if f"{{{name}}}" not in route.path
    )
    return f"{route.path.format(**quoted)}?{query}"
