"""What a route may ask for."""

from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from spades.server.background import Outages
from spades.server.config import Config
from spades.server.guest import Guest
from spades.server.health import Health
from spades.server.http.limits import Limits
from spades.server.jobs.boards import Levels
from spades.server.jobs.bots import Bots
from spades.server.jobs.reviews import Reviewer
from spades.server.live.hub import Hub
from spades.store.store import Store


def _part(name: str) -> Any:
    async def of_the_state(request: HTTPConnection) -> Any:
        return getattr(request.app.state.spades, name)

    return Depends(of_the_state)


async def _guest(request: HTTPConnection) -> Guest:
    guest: Guest = request.state.guest
    return guest


TheGuest = Annotated[Guest, Depends(_guest)]
TheConfig = Annotated[Config, _part("config")]
TheStore = Annotated[Store, _part("store")]
TheLimits = Annotated[Limits, _part("limits")]
TheOutages = Annotated[Outages, _part("outages")]
TheHealth = Annotated[Health, _part("health")]
TheBots = Annotated[Bots, _part("bots")]
TheLevels = Annotated[Levels, _part("levels")]
TheReviewer = Annotated[Reviewer, _part("reviewer")]
TheHub = Annotated[Hub, _part("hub")]


async def count_request(limits: TheLimits, guest: TheGuest) -> None:
    limits.count_message(guest)
