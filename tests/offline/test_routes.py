import re

import pytest

from spades.offline.routing import NeedsServer, find
from spades.server.app import create_app
from spades.server.config import Config
from tests.offline.browser import Tab

NEED_A_SERVER = re.compile(
    r"/(me|sign-in|rating|leaderboard|match|blocks|daily|sets|challenges|privacy|studies)\b"
    r"|/(invite|shares|people|reports|open-chat)$"
    r"|^GET /record/export$"  # Here it is a POST, with what the page remembers.
)


@pytest.mark.filterwarnings("ignore:Duplicate Operation ID")
def test_each_of_the_servers_routes_is_answered_in_the_browser_or_needs_other_people():
    paths = create_app(Config()).openapi()["paths"]
    routes = [(verb.upper(), p[4:]) for p in paths if p.startswith("/api/") for verb in paths[p]]
    assert len(routes) > 40
    for method, path in routes:
        if NEED_A_SERVER.search(f"{method} {path}"):
            with pytest.raises(NeedsServer):
                find(method, path)
        else:
            try:
                find(method, path)
            except NeedsServer:
                pytest.fail(f"{method} {path} has no twin in spades/offline/routes.")


@pytest.mark.anyio
async def test_the_coach_is_asked_in_the_browser():
    tab, hand = Tab(), "AS,KS,4S,3S,AH,KH,7H,KD,8D,5D,2D,9C,2C"
    answer = await tab.ask("GET", f"/ask?hand={hand}&bids=3,nil")
    assert answer["advice"]["count"]["chances"]["AS"] == 1
    assert "twice" in (await tab.ask("GET", f"/ask?hand={hand},AS", status=400))["error"]
