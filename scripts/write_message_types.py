"""Writes the page's message types from the server's models. `--check` only compares."""

import importlib
import json
import pkgutil
import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from spades.server import messages
from spades.server.messages.base import Message, Request
from spades.server.messages.commands import ClientMessage
from spades.server.messages.replies import ServerMessage

TARGET = Path(__file__).parent.parent / "web" / "src" / "net" / "messages.ts"
Schema = dict[str, Any]


def type_of(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(dict.fromkeys(map(type_of, options)))
    match schema["type"]:
        case "array":
            item = type_of(schema["items"])
            return f"({item})[]" if "|" in item else f"{item}[]"
        case "object":
            return f"Record<string, {type_of(schema['additionalProperties'])}>"
        case "integer":
            return "number"
    return str(schema["type"])


def comment(schema: Schema, indent: str = "") -> list[str]:
    text = " ".join(schema.get("description", "").split())
    return [f"{indent}/** {text} */"] if text else []


def declaration(name: str, schema: Schema) -> list[str]:
    lines = [*comment(schema), f"export interface {name} {{"]
    for field, described in schema["properties"].items():
        optional = "" if field in schema.get("required", ()) else "?"
        lines += [*comment(described, "  "), f"  {field}{optional}: {type_of(described)};"]
    return [*lines, "}", ""]


def descendants(model: type[Any]) -> list[type[Any]]:
    return [found for child in model.__subclasses__() for found in (child, *descendants(child))]


def typescript() -> str:
    for module in pkgutil.iter_modules(messages.__path__):
        importlib.import_module(f"{messages.__name__}.{module.name}")
    schemas: dict[str, Schema] = {}
    for model in descendants(Message) + descendants(Request):
        schema = model.model_json_schema(mode="serialization")
        schemas |= schema.pop("$defs", {}) | {model.__name__: schema}
    lines = ["// Written by scripts/write_message_types.py: edit the Python models instead.", ""]
    lines += [f"export const PROTOCOL = {messages.PROTOCOL};", ""]
    unions: dict[str, Any] = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage}
    for name, union in unions.items():
        lines += [f"export type {name} = {type_of(TypeAdapter(union).json_schema())};", ""]
    for name in sorted(schemas):
        lines += declaration(name, schemas[name])
    return "\n".join(lines)


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        TARGET.write_text(typescript(), encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != typescript():
        sys.exit("The page's message types are stale: run scripts/write_message_types.py.")
