"""Erasing a player. Only their opaque id stays, in the logs of games with others."""

import logging
from contextlib import suppress
from functools import partial

from spades.app.context import Context
from spades.features.players.merging import finish_merges
from spades.store.guests import lock_players
from spades.store.store import Store
from spades.tables import seating
from spades.tables.table import NoTable

logger = logging.getLogger(__name__)


async def erase(context: Context, player: str) -> None:
    """Each step can be repeated, so a failure can be tried again."""
    store = context[Store]
    await finish_merges(context, player)
    found = await store.directory.touched_by(player)
    for table_id in found.seated:
        with suppress(NoTable):
            await context.hub.change(table_id, partial(seating.leave, player=player))
    await store.directory.delete(found.alone)
    for feature in store.features:
        await feature.erase_many(player)
    async with store.database.transaction() as connection:
        await lock_players(connection, [player])
        for feature in store.features:
            await feature.erase(connection, player)
    await context.hub.show_people(found.touched)
    await store.purger.ask()
    context.background.spawn(store.purger.resume())
    logger.info("guest_erased", extra={"tables_deleted": len(found.alone)})
