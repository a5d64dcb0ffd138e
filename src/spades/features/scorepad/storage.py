"""Keeping scorepads. Each is written whole, if its version is still the one that was read."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import Field

from spades.app.background import in_thread, paced
from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.errors import NewerFormat
from spades.app.export import Brought, Export, Outcome, Steps
from spades.app.feature import Feature
from spades.app.format import adapter, refusing_the_unknown
from spades.app.ports.policy import TABLE_BYTES
from spades.app.routes import from_json
from spades.features.scorepad.messages import PadCard
from spades.features.scorepad.pad import KeptPad, NoScorepad, Pad
from spades.features.scorepad.present import pad_card, pad_state
from spades.features.scorepad.restoring import Outline, checked, place_among
from spades.fingerprint import version_of
from spades.tables.ids import derived_id

MOST_BYTES = 2**16


@dataclass(frozen=True)
class _Item:
    at: int
    body: Annotated[str, Field(max_length=MOST_BYTES)]


class Scorepads(Feature, ABC):
    """Each host adds the storage."""

    async def cards(self, player: str) -> list[PadCard]:
        """Latest first, less any that a newer release stored."""
        cards = []
        async for pad_id, summary in paced(await self.summaries(player), 50):
            stamp, _, card = (summary or "").partition(" ")
            with suppress(NewerFormat, NoScorepad):
                if stamp == _stamp():
                    cards.append(PadCard.model_validate_json(card))
                else:
                    await self.refresh(kept := await self.find(pad_id))
                    cards.append(pad_card(kept))
        return sorted(cards, key=lambda card: -card.played_at)

    async def export(self, player: str, export: Export) -> None:
        """They are not decoded, so even a newer release's go in."""
        async for pad_id, at, body in paced(await self.bodies(player), 10):
            export.add_item("scorepads", self.alias(player, pad_id), vars(_Item(at, body)))

    async def restore(self, caller: Caller, brought: Brought) -> Steps:
        player, here = caller.player, dict[str, Outline]()
        async for pad_id, _ in paced(await self.summaries(player)):
            with suppress(NewerFormat, NoScorepad):
                here[pad_id] = Outline.of(await self.find(pad_id))
        own = {self.alias(player, pad_id): pad_id for pad_id in here}

        async def step(its_id: str, read: Callable[[], bytes]) -> Outcome:
            pad_id = own.get(its_id) or self.alias(player, its_id)
            kept = await in_thread(_brought, pad_id, player, read)
            if (placed := await in_thread(place_among, here, kept)) is None:
                return "known"
            self.context.policy.count_stored(caller, TABLE_BYTES)
            await self.context.people.meet(player)
            if not placed.version:
                await self.add(placed)
            elif not await self.replace(placed.version - 1, placed):
                return "known"  # It has been written on meanwhile.
            here[placed.id] = Outline.of(placed)
            return "scorepads"

        if names := brought.items("scorepads"):
            return (step(it, partial(brought.read, names[it], 2 * MOST_BYTES)) for it in names)
        try:
            record = await in_thread(brought.read, "record.json")
            items = await self.context.thinker.parse(_in_the_record, record)
        except Exception:
            items = {"": b""}  # Counted as damaged.
        return (step(it, partial(bytes, item[: 2 * MOST_BYTES])) for it, item in items.items())

    def alias(self, player: str, pad_id: str) -> str:
        """For an id on its way into or out of a file. On a server, an id opens its pad."""
        return pad_id

    @abstractmethod
    async def bodies(self, player: str) -> Sequence[tuple[str, int, str]]:
        """Each pad's id, when it was changed, and what `encode_pad` gave."""

    @abstractmethod
    async def find(self, pad_id: str) -> KeptPad: ...

    @abstractmethod
    async def version(self, pad_id: str) -> int | None: ...

    @abstractmethod
    async def summaries(self, player: str) -> Sequence[tuple[str, str | None]]:
        """Each pad's id, and what `summary_of` gave."""

    @abstractmethod
    async def add(self, kept: KeptPad) -> None:
        """One that has this id already stays as it is."""

    @abstractmethod
    async def replace(self, version: int, kept: KeptPad) -> bool:
        """False if the stored one is no longer of that version."""

    async def refresh(self, kept: KeptPad) -> None:
        """Stores its summary again."""
        await self.replace(kept.version, kept)

    @abstractmethod
    async def delete(self, pad_id: str) -> None: ...


def summary_of(kept: KeptPad) -> str:
    """All that a list shows, good for as long as the code that added it up."""
    return f"{_stamp()} {pad_card(kept).model_dump_json()}"


def encode_pad(pad: Pad) -> str:
    return adapter(Pad).dump_json(pad).decode()


def decode_pad(text: str) -> Pad:
    with refusing_the_unknown():
        return adapter(Pad).validate_json(text, extra="forbid")


def _brought(pad_id: str, player: str, read: Callable[[], bytes]) -> KeptPad:
    item = from_json(_Item, read())
    kept = KeptPad(pad_id, player, 0, min(item.at, now_ms()), checked(decode_pad(item.body)))
    pad_state(kept, player)  # Fails if it cannot be added up.
    return kept


def _in_the_record(record: bytes) -> dict[str, bytes]:
    """Where servers once wrote them, with no ids."""
    pads = json.loads(record).get("scorepads", [])[:500]
    items = [json.dumps({"at": pad.pop("at"), "body": json.dumps(pad)}) for pad in pads]
    return {derived_id(item): item.encode() for item in items}


def _stamp() -> str:
    return str(version_of("rules", "features/scorepad"))
