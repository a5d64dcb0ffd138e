"""How each event changes a table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, assert_never

from spades.rules import Deal, Game, Look, Rules
from spades.rules.frozen import changed
from spades.tables import events as ev
from spades.tables.merging import merged_fields
from spades.tables.results import EndedDeal, HandScore
from spades.tables.series import Series
from spades.tables.shuffle import Seal
from spades.tables.table import Table

ENTROPY_WAIT_MS = 3000
NEXT_HAND_WAIT_MS = 20_000
RESULTS_KEPT = 30
ARRIVALS_KEPT = 40
REQUESTS_KEPT = 20
ANSWERS_KEPT = 100
"""A page that sends a move again after this many more is told that it is too late."""
Changes = dict[str, Any]


def table_from(table_id: str, entries: Sequence[ev.Entry]) -> Table:
    opened, at = entries[0].event, entries[0].at
    assert isinstance(opened, ev.Opened)
    game = Game(
        opened.settings.rules,
        dealer=opened.dealer,
        scores=opened.scores,
        bags=opened.bags,
        sets=opened.sets,
        sets_running=opened.sets_running,
        hand_number=opened.hand_number,
    )
    nobody = (None,) * game.rules.players
    table = Table(
        table_id, opened.kind, opened.settings, game, at, at, nobody, practice=opened.practice
    )
    listed_at = at if opened.settings.listed else None
    return reduce(advance, entries[1:], replace(table, listed_at=listed_at))


def advance(table: Table, entry: ev.Entry) -> Table:
    changes = _changes(table, entry.event, entry.at)
    return changed(table, seq=table.seq + 1, updated_at=entry.at, **changes)


def redealt(game: Game) -> Game:
    """The hand in play, as it was dealt."""
    assert game.deal is not None
    return replace(Game.at(game), history=game.history).apply(game.deal)


def _changes(table: Table, event: ev.Event, at: int) -> Changes:
    match event:
        case ev.Played() | ev.BidMade() | ev.Passed() | ev.Drew() | ev.ThrewIn():
            game = table.game.apply(ev.move_of(event))
            changes = {"game": game, "turn_began": at, **_answered(table, event)}
            if event.weaker == "casual":
                changes["casual_stood_in"] = table.casual_stood_in | {event.seat}
            if event.weaker == "hurried":
                changes["hurried"] = table.hurried | {event.seat}
            if isinstance(event, ev.BidMade | ev.Played) and event.remark:
                changes["remarks"] = (*table.remarks, event)
            return changes if game.in_play else changes | _hand_ended(table, game)
        case ev.Looked(seat):
            return {"game": table.game.apply(Look(seat))}
        case ev.TookBack():
            return _took_back(table, event) | {"turn_began": at}
        case ev.Dealt():
            return _dealt(table, event) | {"turn_began": at}
        case ev.Sealed(secret):
            return {"next_seal": Seal(secret, ("",) * len(table.players))}
        case ev.EntropyAdded(seat, value):
            assert table.next_seal is not None
            return {"next_seal": table.next_seal.with_entropy(seat, value)}
        case ev.Ready(seat):
            deal_by = table.deal_by or at + NEXT_HAND_WAIT_MS
            return {"ready": table.ready | {seat}, "deal_by": deal_by}
        case ev.Started():
            return {"started": True, "entrants": table.players, "deal_by": at + ENTROPY_WAIT_MS}
        case ev.Configured(settings, dealer):
            began = _turn_began_under(table, settings.clock, at)
            listed_at = at if settings.listed and not table.settings.listed else table.listed_at
            changes = {"settings": settings, "turn_began": began, "listed_at": listed_at}
            return changes | _laid_for(table, settings.rules, dealer)
        case ev.Seated(seat, player):
            return _reseated(table, {seat: player}, at) | _arrived(table, seat, player, at)
        case ev.Left(seat, player):
            gone = _reseated(table, {seat: None}, at) if table.kind == "friends" else None
            return (gone or {"abandoned": True}) | {"gave_up": table.gave_up | {player}}
        case ev.Swapped(seat, other):
            return _reseated(table, {seat: table.players[other], other: table.players[seat]}, at)
        case ev.StoodIn(seat, cause):
            return {"stand_ins": {**table.stand_ins, seat: cause}}
        case ev.Returned(seat):
            stand_ins = {s: cause for s, cause in table.stand_ins.items() if s != seat}
            began = at if seat == table.decider else table.turn_began
            return {"stand_ins": stand_ins, "turn_began": began}
        case ev.ClockRestarted():
            return {"turn_began": at}
        case ev.Hosted(player):
            return {"host": player, "opener": table.opener or player}
        case ev.Removed(player):
            return {"removed": table.removed | {player}}
        case ev.Readmitted(player):
            return {"removed": table.removed - {player}}
        case ev.Abandoned():
            return {"abandoned": True}
        case ev.Closed():
            return {"abandoned": True, "closed": True}
        case ev.Merged():
            return merged_fields(table, event)
        case ev.Rematched(table_id):
            return {"rematch": table_id}
        case ev.Continued(wins):
            return {"series": Series(table.players, wins)}
        case ev.Requested(key):
            return {"requests": (*table.requests, key)[-REQUESTS_KEPT:]}
        case ev.Opened():
            raise ValueError("A table is opened only once.")
    assert_never(event)


def _laid_for(table: Table, rules: Rules, dealer: int | None) -> Changes:
    """The game and seats under other rules. After the start, only its last hand can change."""
    if table.started:
        return {} if rules == table.game.rules else {"game": replace(table.game, rules=rules)}
    seats, seal = rules.players, table.next_seal
    return {
        "game": Game(rules, dealer=table.game.dealer if dealer is None else dealer),
        "players": (*table.players, *[None] * seats)[:seats],
        "next_seal": seal and replace(seal, entropy=(*seal.entropy, *[""] * seats)[:seats]),
    }


def _dealt(table: Table, event: ev.Dealt) -> Changes:
    return {
        "game": table.game.apply(Deal.of_codes(event.hands, event.stock)),
        "redeals": table.redeals + bool(table.game.misdeal),
        "seats_held": {player: seat for seat, player in enumerate(table.players) if player},
        "ready": frozenset(),
        "casual_stood_in": frozenset(),
        "hurried": frozenset(),
        "remarks": (),
        "deal_by": None,
        "current_seal": table.next_seal,
        "next_seal": None,
    }


def _answered(table: Table, event: ev.Answer) -> Changes:
    return {"decision": table.decision + 1, "answers": (*table.answers, event)[-ANSWERS_KEPT:]}


def _hand_ended(table: Table, game: Game) -> Changes:
    assert game.deal is not None
    revealed = {
        "revealed_seal": table.current_seal,
        "revealed_deal": EndedDeal(table.deal_number, game.hand_number, game.deal),
        "current_seal": None,
    }
    if game.misdeal:
        return revealed
    hand = game.history[-1]
    return revealed | {
        "game": replace(game, history=(hand,)),
        "hands_played": table.hands_played + 1,
        "results": (*table.results, HandScore.of(hand, table.players))[-RESULTS_KEPT:],
    }


def _took_back(table: Table, event: ev.TookBack) -> Changes:
    game = reduce(Game.apply, table.game.moves[: event.moves_kept], redealt(table.game))
    if game.view(event.seat).hand is None:
        game = game.apply(Look(event.seat))  # A blind bidder has seen the cards since.
    remarks = tuple(made for made in table.remarks if ev.move_of(made) in game.moves)
    return {"game": game, "practice": True, "remarks": remarks, **_answered(table, event)}


def _reseated(table: Table, occupants: dict[int, str | None], at: int) -> Changes:
    seal = table.next_seal
    for seat in occupants:
        seal = seal and seal.with_entropy(seat, "")  # The newcomer adds their own.
    return {
        "players": tuple(occupants.get(seat, old) for seat, old in enumerate(table.players)),
        "seats_held": {**table.seats_held, **{p: seat for seat, p in occupants.items() if p}},
        "stand_ins": {s: cause for s, cause in table.stand_ins.items() if s not in occupants},
        "ready": table.ready.difference(occupants),
        "next_seal": seal,
        "turn_began": at if {table.game.turn, table.decider} & set(occupants) else table.turn_began,
    }


def _arrived(table: Table, seat: int, player: str | None, at: int) -> Changes:
    if player is None:
        return {}
    arrivals = list(dict.fromkeys((*table.arrivals, player)))
    if len(arrivals) > ARRIVALS_KEPT:
        arrivals.remove(next(each for each in arrivals if each not in table.players))
    # In the first release's logs, a seat passes straight to its player's other device.
    opener = player if table.opener and table.players[seat] == table.opener else table.opener
    late = {each: since for each, since in table.latecomers.items() if each in arrivals}
    if table.listed_at is not None and (player in late or player not in table.arrivals):
        late[player] = at
    return {
        "arrivals": tuple(arrivals),
        "latecomers": late,
        "gave_up": table.gave_up - {player},
        "opener": opener,
    }


def _turn_began_under(table: Table, clock: int, at: int) -> int:
    """The turn's clock runs on. A shorter one cuts what is left of it only to its own length."""
    if not table.settings.clock:
        return at
    return min(at, table.turn_began + 1000 * max(0, table.settings.clock - clock))
