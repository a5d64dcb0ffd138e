"""Which setting says how long each thing is kept."""

from spades.server.config import Config
from spades.store.retention import Retention

_HOUR_MS = 3_600_000


async def expire(retention: Retention, config: Config, now: int) -> None:
    def ago(days: float = 0, hours: float = 0) -> int:
        return max(0, now - int((24 * days + hours) * _HOUR_MS))

    await retention.expire_unplayed(ago(hours=config.unstarted_hours))
    await retention.expire_unclaimed(ago(hours=config.unstarted_hours))
    await retention.expire_scorepads(ago(hours=config.unstarted_hours), only_blank=True)
    if config.chat_days:
        await retention.expire_chat(ago(days=config.chat_days))
    if config.game_days:
        await retention.expire_games(ago(days=config.game_days))
        await retention.expire_scorepads(ago(days=config.game_days))
    await retention.expire_guests(ago(days=config.guest_days), now)
