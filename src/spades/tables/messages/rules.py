"""Rules, for the page. They travel as text: a preset, then changes (`jokers,target=300`)."""

from spades.rules.conflicts import Conflict
from spades.rules.options import Value, When
from spades.tables.messages.base import CardCode, Message


class GuideSection(Message):
    heading: str
    sentences: list[str]


class RulesInfo(Message):
    text: str
    """For links (`/?rules=TEXT`, URL-encoded) and new tables."""
    preset: str
    """The nearest."""
    label: str
    fields: dict[str, Value]
    line: list[str]
    """The nearest preset, then what differs from it."""
    guide: list[GuideSection]
    """How to play."""
    deck: list[CardCode]
    """Clubs, diamonds, hearts, spades, each low to high."""
    promoted: list[CardCode]
    """Trumps above the ace of spades, low to high. They are spades, whatever is printed."""
    seat_names: list[str]
    sides: int
    partnerships: bool
    tricks: int
    """In a hand."""
    nil_stake: int | None
    """None where 0 is a plain bid."""
    blind_nil_stake: int | None
    blind_contract: int | None
    """The fewest tricks that a side may bid blind."""
    sets_to_lose: int | None
    bag_limit: int | None


class OptionChoice(Message):
    value: Value
    label: str


class OptionSpan(Message):
    """Any whole number in this range is allowed, besides the choices."""

    low: int
    high: int
    step: int


class RuleOption(Message):
    name: str
    group: str
    label: str
    choices: list[OptionChoice]
    span: OptionSpan | None
    moot: list[When]
    """Where any of these holds, the option is not shown."""
    rare: bool
    """Kept apart from its group, and folded away."""


class RulePreset(Message):
    name: str
    label: str
    line: str
    fields: dict[str, Value]


class Catalogue(Message):
    """All that the form needs."""

    presets: list[RulePreset]
    options: list[RuleOption]
    conflicts: list[Conflict]
