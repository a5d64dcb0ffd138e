"""Who is at a table, and who has been away for longer than the grace."""

from collections.abc import Iterable


class Attendance:
    """Kept in memory only, so that a restart gives everyone a whole grace again."""

    def __init__(self, grace_ms: float) -> None:
        self._grace_ms = grace_ms
        self._missed_since: dict[str, int] = {}

    def gone(
        self, seated: Iterable[str | None], present: frozenset[str], now: int, last_outage: int
    ) -> frozenset[str]:
        players = set(filter(None, seated))
        # Nobody is missed at an empty table: the first one back starts the others' grace.
        missed = players - present if players & present else set()
        if not (missed or self._missed_since):
            return frozenset()
        self._missed_since = {
            # Never later than now, which it would be after the clock is set back.
            player: min(max(self._missed_since.get(player, now), last_outage), now)
            for player in missed
        }
        return frozenset(
            player for player, since in self._missed_since.items() if now - since >= self._grace_ms
        )
