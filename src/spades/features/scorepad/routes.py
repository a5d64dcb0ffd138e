"""Anyone with a pad's id may watch it, and only its keeper may change it."""

from dataclasses import replace

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.contests import Fixture, Tournaments
from spades.app.context import Context
from spades.app.errors import NotFound
from spades.app.messages import Invite
from spades.app.ports.policy import COMMAND_BYTES, TABLE_BYTES
from spades.app.routes import Routes
from spades.features.scorepad import arranged, editing, messages
from spades.features.scorepad.messages import PadCard, PadEdit, PadSetup, PadState
from spades.features.scorepad.pad import Hand, KeptPad, Pad, Renege
from spades.features.scorepad.present import keepers, pad_state
from spades.features.scorepad.storage import Scorepads
from spades.features.scorepad.totals import add_up
from spades.rules import parse_rules
from spades.tables.ids import derived_id
from spades.tables.table import Refusal

route, on_a_server = Routes(), Routes()


@route.get("/scorepads")
async def your_pads(context: Context, caller: Caller) -> list[PadCard]:
    return await context[Scorepads].cards(caller.player)


@route.post("/scorepads")
async def new_pad(context: Context, caller: Caller, request: PadSetup) -> PadState:
    pad = editing.new_pad(parse_rules(request.rules), request.names, request.dealer)
    return await _add(context, caller, caller.new_id("scorepad"), pad)


@on_a_server.post("/scorepads/for/{fixture_id}")
async def pad_for(context: Context, caller: Caller, fixture_id: str) -> PadState:
    """One for the whole table, whoever opens it first."""
    pad_id = derived_id("scorepad for", fixture_id)
    if await context[Scorepads].version(pad_id) is None:
        fixture = await context[Tournaments].fixture(fixture_id)
        if fixture is None or caller.player not in fixture.players:
            raise NotFound("Nobody has kept a scorepad for that game.")
        context.policy.count_stored(caller, TABLE_BYTES)
        pad = Pad(fixture.rules, fixture.rules.seat_names, 0)
        await context[Scorepads].add(KeptPad(pad_id, pad_id, 0, now_ms(), pad, None, fixture_id))
    return await _state(context, caller, *await _find(context, pad_id))


@route.get("/scorepads/{pad_id}")
async def read_pad(
    context: Context, caller: Caller, pad_id: str, seen: int | None = None
) -> PadState | None:
    """None while its version is the one `seen`."""
    if seen is not None and seen == await context[Scorepads].version(pad_id):
        return None
    return await _state(context, caller, *await _find(context, pad_id))


@route.post("/scorepads/{pad_id}")
async def edit_pad(context: Context, caller: Caller, pad_id: str, request: PadEdit) -> PadState:
    key = caller.new_id("change")
    kept, fixture = await _find(context, pad_id)
    while kept.key != key:
        _check_keeper(kept, fixture, caller.player)
        if (pad := _edit(kept, request)) == kept.pad:
            break
        context.policy.count_stored(caller, COMMAND_BYTES)
        pad = arranged.as_stored(fixture, kept.pad, pad) if fixture else pad
        changed = replace(kept, version=kept.version + 1, updated_at=now_ms(), pad=pad, key=key)
        if await context[Scorepads].replace(kept.version, changed):
            kept = _shown(changed, fixture)
        else:
            kept, fixture = await _find(context, pad_id)
    if kept.fixture and fixture:  # Also when it is sent again, in case only this part was lost.
        now = add_up(kept.pad).now
        await context[Tournaments].report(kept.fixture, caller, now.scores, now.winner)
    return await _state(context, caller, kept, fixture)


@route.post("/scorepads/{pad_id}/again")
async def next_game(context: Context, caller: Caller, pad_id: str) -> PadState:
    kept, key = await context[Scorepads].find(pad_id), caller.new_id("change")
    _check_keeper(kept, None, caller.player)
    following = await _add(context, caller, _next_id(kept), editing.play_again(kept.pad))
    if kept.key != key:  # A new version, so that those who watch are shown the way.
        await context[Scorepads].replace(
            kept.version, replace(kept, version=kept.version + 1, key=key)
        )
    return following


@route.delete("/scorepads/{pad_id}")
async def delete_pad(context: Context, caller: Caller, pad_id: str) -> None:
    _check_keeper(await context[Scorepads].find(pad_id), None, caller.player)
    await context[Scorepads].delete(pad_id)


@route.get("/scorepads/{pad_id}/invite")
async def invite(context: Context, pad_id: str) -> Invite:
    return context.site.invite(f"/scorepad/{(await context[Scorepads].find(pad_id)).id}")


async def _add(context: Context, caller: Caller, pad_id: str, pad: Pad) -> PadState:
    if caller.new:
        raise Refusal("Spades needs its cookie to know who keeps the score.")
    context.policy.count_stored(caller, TABLE_BYTES)
    await context.people.meet(caller.player)
    await context[Scorepads].add(KeptPad(pad_id, caller.player, 0, now_ms(), pad))
    return await _state(context, caller, *await _find(context, pad_id))


async def _find(context: Context, pad_id: str) -> tuple[KeptPad, Fixture | None]:
    kept = await context[Scorepads].find(pad_id)
    fixture = await context[Tournaments].fixture(kept.fixture) if kept.fixture else None
    return _shown(kept, fixture), fixture


def _shown(kept: KeptPad, fixture: Fixture | None) -> KeptPad:
    return replace(kept, pad=arranged.as_shown(fixture, kept.pad)) if fixture else kept


async def _state(
    context: Context, caller: Caller, kept: KeptPad, fixture: Fixture | None
) -> PadState:
    following = _next_id(kept)
    followed = await context[Scorepads].version(following) is not None
    return pad_state(kept, caller.player, following if followed else None, fixture)


def _next_id(kept: KeptPad) -> str:
    """Of the game that follows this one."""
    return derived_id("scorepad after", kept.id)


def _check_keeper(kept: KeptPad, fixture: Fixture | None, player: str) -> None:
    if fixture and not fixture.players:
        raise Refusal("This game has its result. Ask the organizer to correct it.")
    if player not in keepers(kept, fixture):
        raise Refusal("Only whoever keeps this scorepad can change it.")


def _edit(kept: KeptPad, request: PadEdit) -> Pad:
    pad, change = kept.pad, request.change
    if request.version != kept.version:
        raise Refusal("This scorepad has just been changed elsewhere. Check it, and try again.")
    match change:
        case PadSetup():
            return editing.set_up(pad, parse_rules(change.rules), change.names, change.dealer)
        case messages.WriteHand():
            return editing.write_hand(pad, change.number, _hand(change))
        case messages.RemoveHand():
            return editing.remove_hand(pad, change.number)
        case messages.Correct():
            return editing.correct(pad, change.side, change.points, change.bags, change.note)
        case messages.RemoveCorrection():
            return editing.remove_correction(pad, change.index)


def _hand(change: messages.WriteHand) -> Hand:
    return Hand(
        bids=None if change.bids is None else tuple(change.bids),
        tricks=None if change.tricks is None else tuple(change.tricks),
        reneges=tuple(Renege(each.by, each.to) for each in change.reneges),
    )
