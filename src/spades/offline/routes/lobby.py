"""The first page's needs, and the ways to a table."""

from spades.offline.device import Device
from spades.offline.room import Room
from spades.offline.routing import NeedsServer, route
from spades.offline.rows import NAMES, PLAYER
from spades.protocol.messages import lobby
from spades.protocol.messages.rules import Catalogue, RulesInfo
from spades.protocol.opening import new_game
from spades.protocol.present import lobby as present
from spades.protocol.present.rules import catalogue, rules_info
from spades.rules import parse_rules
from spades.scorepad.totals import add_up
from spades.tables import seating
from spades.tables.unfinished import worth_listing

MOST_UNFINISHED = 100


@route("GET", "/home")
async def home(device: Device) -> lobby.Home:
    unfinished = worth_listing(await device.log.unfinished(MOST_UNFINISHED), PLAYER)
    pads = [kept for kept in await device.scorepads.all() if add_up(kept.pad).now.winner is None]
    return present.home(PLAYER, unfinished, [], NAMES, (), pads)


@route("GET", "/rules")
async def all_rules(_: Device) -> Catalogue:
    return catalogue()


@route("GET", "/rules/describe")
async def describe_rules(_: Device, rules: str = "standard") -> RulesInfo:
    return rules_info(parse_rules(rules))


@route("POST", "/tables")
async def new_table(device: Device, request: lobby.NewTable) -> lobby.TableId:
    if request.kind != "bots" or request.rated:
        raise NeedsServer
    return lobby.TableId(id=await device.log.open(new_game(request, PLAYER)))


@route("POST", "/tables/{table_id}/leave")
async def leave_table(device: Device, table_id: str) -> None:
    room = Room(await device.log.load(table_id), device.log, device.thinking)
    await room.act(lambda table: seating.leave(table, PLAYER))
