"""Each feature is one folder. No feature imports another, and a host serves those on its list."""

from collections.abc import Iterable
from pkgutil import resolve_name

from spades.app.routes import Route

ON_A_SERVER = (
    "lobby.routes:Lobby",
    "scorepad.server:SqlScorepads",
    "history.server:SqlHistories",
    "learn.routes:Learn",
    "daily.server:DailyDeals",
    "players.server:Players",
    "matches.server:Matches",
    "people.server:People",
    "tournaments.server:SqlTournaments",
    "clubs.server:SqlClubs",
    "progress.server:Progress",
    "codes.server:SqlCodes",
    "push.server:Push",
    "sharing.routes:OwnersButtons",
    "backup.routes:Backup",
)
IN_A_BROWSER = (
    "lobby.routes:Lobby",
    "scorepad.browser:BrowserScorepads",
    "history.browser:BrowserHistories",
    "learn.routes:Learn",
    "backup.browser:BrowserBackup",
)
"""Those that the first page needs come first: a route is looked for in this order."""


def routes_of(features: Iterable[str]) -> list[Route]:
    return [route for name in features for route in resolve_name(f"{__name__}.{name}").routes]
