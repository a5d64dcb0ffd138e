"""What a route may ask for."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from spades.server.guest import Guest
from spades.server.hub import Hub


async def hub_of(request: HTTPConnection) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


async def guest_of(request: HTTPConnection) -> Guest:
    guest: Guest = request.state.guest
    return guest


TheHub = Annotated[Hub, Depends(hub_of)]
TheGuest = Annotated[Guest, Depends(guest_of)]


async def count_request(hub: TheHub, guest: TheGuest) -> None:
    hub.limits.count_message(guest)
