"""Finding studies, and making those of imports and shares."""

import asyncio
import re
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256

from fastapi import HTTPException

from spades.records import Record
from spades.records.writing import bound, renamed, write_hand
from spades.server.clock import now_ms
from spades.server.limits import OverLimit
from spades.server.opening import ID_BYTES
from spades.server.study import digest
from spades.server.study.study import Lineup, Study, StudyHand, Summary, read_summary
from spades.store.format import NewerFormat
from spades.store.store import Store

MOST_KEPT = 500
"""Imports and shares, for each guest."""
NOTHING_HERE = "There is no such game. Check the link: its owner may have removed it."
NOT_FINISHED = "That hand has not been finished, so it cannot be opened."


async def find(store: Store, study_id: str, hand: int | None = None) -> Study:
    """Up to date, or at least as far as `hand`: a finished hand never changes."""
    if not re.fullmatch(r"[\w-]{1,64}", study_id):
        raise HTTPException(404, NOTHING_HERE)
    row = await store.studies.find(study_id)
    study = Study.from_row(row) if row else None
    has_hand = study is not None and hand is not None and hand < len(study.hands)
    if study is None or (study.summary.kind == "table" and not has_hand):
        length = (await store.log.lengths([study_id])).get(study_id)
        if length is None:
            raise HTTPException(404, NOTHING_HERE)
        if study is None or study.summary.stamp != (digest.VERSION, length):
            study = await _digested(store, study_id)
    if study is None:
        raise HTTPException(404, NOTHING_HERE)
    if not 0 <= (hand or 0) < len(study.hands):
        raise HTTPException(404, NOT_FINISHED)
    return study


async def games_of(store: Store, player: str, within_s: float) -> tuple[dict[str, Summary], int]:
    """The player's games, latest first, and how many more there was no time to bring up to date."""
    ids = await store.studies.tables_of(player)
    lengths, stored = await store.log.lengths(ids), await store.studies.summaries(ids)
    deadline, pending = time.monotonic() + within_s, 0
    games = {}
    for table_id in filter(lengths.__contains__, ids):
        await asyncio.sleep(0)  # There may be hundreds, and live games come first.
        summary = read_summary(stored[table_id]) if table_id in stored else None
        if summary is None or summary.stamp != (digest.VERSION, lengths[table_id]):
            if time.monotonic() > deadline:
                pending += 1
            else:
                with suppress(NewerFormat):
                    study = await _digested(store, table_id)
                    summary = study.summary if study else None
        if summary and player in summary.parts:
            games[table_id] = summary
    return dict(sorted(games.items(), key=lambda game: -game[1].at)), pending


async def kept_by(store: Store, player: str) -> dict[str, Summary]:
    """Imports and shares, latest first."""
    stored = await store.studies.summaries(await store.studies.owned_by(player))
    kept = [(study_id, read_summary(text)) for study_id, text in stored.items()]
    return dict(sorted(kept, key=lambda each: -each[1].at))


def imported(record: Record, owner: str) -> Study:
    hands = tuple(StudyHand(write_hand(h), Lineup(written=h.names)) for h in record.hands)
    summary = Summary("import", now_ms(), len(hands), hands[-1].lineup, record.warnings)
    return Study(secrets.token_hex(ID_BYTES), None, owner, summary, hands)


def shared(study: Study, hand: int, owner: str) -> Study:
    """A copy of one hand. Its id is the same each time, and says nothing of the table's."""
    study_id = sha256(f"share:{owner}:{study.id}:{hand}".encode()).hexdigest()[: 2 * ID_BYTES]
    copy = study.hands[hand]
    summary = Summary("share", now_ms(), 1, copy.lineup, study.summary.warnings)
    return Study(study_id, study.table_id, owner, summary, (copy,))


async def keep(store: Store, study: Study) -> None:
    owned = await store.studies.owned_by(study.owner or "")
    if study.id in owned:
        return
    if len(owned) >= MOST_KEPT:
        reason = f"You have {MOST_KEPT} imports and shared links: remove some from your record."
        raise OverLimit("guest_studies", reason)
    await store.studies.save(study.row)


def as_pbn(hands: Sequence[StudyHand], names: Mapping[str, str]) -> str:
    return bound(renamed(hand.pbn, hand.lineup.names(names)) for hand in hands)


async def _digested(store: Store, table_id: str) -> Study | None:
    if not (entries := await store.log.read(table_id)):
        return None
    study = await digest.digest(table_id, entries)
    await store.studies.save(study.row)
    if not await store.log.lengths([table_id]):  # Erased meanwhile: leave nothing of it.
        await store.directory.delete([table_id])
        return None
    return study
