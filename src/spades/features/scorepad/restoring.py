"""Where a pad from an export belongs among those that are here."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from spades.features.scorepad.editing import LONGEST_NOTE, MOST_CORRECTIONS, MOST_HANDS, new_pad
from spades.features.scorepad.pad import KeptPad, Pad
from spades.tables.ids import derived_id
from spades.tables.text import tidy


def checked(pad: Pad) -> Pad:
    """Held to the limits of a pad that is written here."""
    if len(pad.hands) > MOST_HANDS or len(pad.corrections) > MOST_CORRECTIONS:
        raise ValueError("Too long.")
    for correction in pad.corrections:
        tidy(correction.note or "-", "note", LONGEST_NOTE)
    return replace(pad, names=new_pad(pad.rules, pad.names, pad.first_dealer).names)


@dataclass(frozen=True, slots=True)
class Outline:
    """Enough of a pad to compare it by. As text, hundreds are no work for the garbage collector."""

    id: str
    version: int
    updated_at: int
    start: str
    """An id does not last from a server to a file and back."""
    whole: str
    finished: tuple[str, ...]
    """Its corrections, and the hands that have their tricks."""
    written: tuple[str, ...]

    @classmethod
    def of(cls, kept: KeptPad) -> Self:
        pad = kept.pad
        hands, corrections = tuple(map(repr, pad.hands)), tuple(map(repr, pad.corrections))
        start = repr((pad.names, hands[:1], pad.rules))
        whole = derived_id(start, pad.first_dealer, hands, corrections)
        finished, written = hands[: pad.hands_played] + corrections, hands + corrections
        return cls(kept.id, kept.version, kept.updated_at, start, whole, finished, written)

    def lost_by(self, later: Self) -> int:
        return (Counter(self.finished) - Counter(later.written)).total()


def place_among(here: Mapping[str, Outline], kept: KeptPad) -> KeptPad | None:
    """What to store: a pad of its own, or the next version of one. None if it is here already."""
    new = Outline.of(kept)
    ours = [it for it in here.values() if it.id == new.id or it.start == new.start]
    for old in ours:
        # Since the export, a hand may have been mended or removed here.
        earlier = new.updated_at <= old.updated_at and new.lost_by(old) <= (old.id == new.id)
        if earlier or old.whole == new.whole:
            return None
    for old in ours:
        if old.updated_at <= new.updated_at and not old.lost_by(new):
            return replace(kept, id=old.id, version=old.version + 1)
    return replace(kept, id=derived_id("fork", kept.id, kept.pad)) if kept.id in here else kept
