"""Rules as a short text, for links, flags and records: `jokers,target=300,floor=none`."""

import re

from spades.rules.house import BadRules, Rules
from spades.rules.options import PRESETS, Value

MAX_LENGTH = 1000
_WORDS: dict[str, Value] = {"none": None, "null": None, "true": True, "false": False}


def parse_rules(text: str) -> Rules:
    if len(text) > MAX_LENGTH:
        raise BadRules(f"Rules are at most {MAX_LENGTH} characters long.")
    fields: dict[str, Value] = {}
    for part in filter(None, map(str.strip, text.lower().replace("−", "-").split(","))):
        name, equals, value = map(str.strip, part.partition("="))
        if not equals:
            name, value = "preset", name
        if name in fields:
            raise BadRules(f"{name:.40} is given twice: as {fields[name]!r:.40} and {value!r:.40}.")
        fields[name] = int(value) if re.fullmatch(r"-?[0-9]+", value) else _WORDS.get(value, value)
    return Rules.from_mapping(fields)


def nearest_preset(rules: Rules) -> tuple[str, dict[str, Value]]:
    """The preset that `rules` differs least from, and how it differs."""

    def changes_from(preset: str) -> dict[str, Value]:
        base = Rules.preset(preset)
        return {k: v for k, v in rules.as_mapping().items() if v != getattr(base, k)}

    return min(((name, changes_from(name)) for name in PRESETS), key=lambda pair: len(pair[1]))


def rules_label(rules: Rules) -> str:
    preset, changes = nearest_preset(rules)
    return "House rules" if changes else PRESETS[preset].label


def format_rules(rules: Rules) -> str:
    preset, changes = nearest_preset(rules)
    return ",".join([preset, *(f"{name}={value}".lower() for name, value in changes.items())])
