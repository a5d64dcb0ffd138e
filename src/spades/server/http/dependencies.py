"""What a route may ask for."""

from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from spades.server.background import Outages
from spades.server.config import Config
from spades.server.guest import Guest
from spades.server.health import Health
from spades.server.http.identity import identify
from spades.server.http.limits import COMMAND_BYTES, Limits
from spades.server.jobs.boards import Levels
from spades.server.jobs.bots import Bots
from spades.server.jobs.reviews import Reviewer
from spades.server.live.devices import DeviceWatch
from spades.server.live.hub import Hub
from spades.store.store import Store


def _part(name: str) -> Any:
    async def of_the_state(request: HTTPConnection) -> Any:
        return getattr(request.app.state.spades, name)

    return Depends(of_the_state)


TheConfig = Annotated[Config, _part("config")]
TheStore = Annotated[Store, _part("store")]
TheLimits = Annotated[Limits, _part("limits")]
TheOutages = Annotated[Outages, _part("outages")]
TheHealth = Annotated[Health, _part("health")]
TheBots = Annotated[Bots, _part("bots")]
TheLevels = Annotated[Levels, _part("levels")]
TheReviewer = Annotated[Reviewer, _part("reviewer")]
TheHub = Annotated[Hub, _part("hub")]
TheWatch = Annotated[DeviceWatch, _part("watch")]


async def _guest(request: HTTPConnection, store: TheStore) -> Guest:
    return await identify(store.devices, request)


TheGuest = Annotated[Guest, Depends(_guest)]


async def count_request(limits: TheLimits, request: HTTPConnection) -> None:
    """By the cookie alone, so that a flood never reaches the database."""
    limits.count_message(request.state.guest)
    if request.scope["method"] not in ("GET", "HEAD", "DELETE"):
        limits.count_stored(request.state.guest, COMMAND_BYTES)
