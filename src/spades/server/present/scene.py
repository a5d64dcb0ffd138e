"""One moment at a table, as the JSON of a `State`'s sections.

What is the same for everyone there is written once, which is most of the cost of a move.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from spades.rules import SEATS
from spades.server.messages import state
from spades.server.present.play import own_fields, public_fields
from spades.server.present.rules import rules_info
from spades.server.present.sheet import sheet
from spades.tables import events as ev
from spades.tables.playing import can_take_back
from spades.tables.seating import open_seats
from spades.tables.shuffle import Seal
from spades.tables.table import Table
from spades.tables.words import BOT_NAMES, FORMER_PLAYER, default_name


def seat_name(player: str | None, seat: int, names: Mapping[str, str]) -> str:
    return BOT_NAMES[seat] if player is None else names.get(player, FORMER_PLAYER)


@dataclass(frozen=True)
class Scene:
    table: Table
    names: Mapping[str, str]
    present: frozenset[str]
    event: ev.Event | None
    """What has just happened."""

    def room(self, viewer: str) -> str:
        table, settings = self.table, self.table.settings
        return state.RoomState(
            id=table.id,
            kind=table.kind,
            status=table.status,
            you=table.seat_of(viewer),
            your_name=self.names.get(viewer) or default_name(viewer),
            you_host=viewer == table.host,
            seats=self._seats,
            open_seats=open_seats(table, viewer),
            spectators=len(self.present.difference(table.players)),
            rules=rules_info(settings.rules),
            clock=settings.clock,
            listed=settings.listed,
            hints=settings.hints,
            practice=table.practice,
            paused=table.status == "playing" and not table.attended(self.present),
            next_hand_at=table.deal_by if table.ready else None,
            rematch=table.rematch,
        ).model_dump_json()

    def play(self, viewer: str) -> str:
        table, seat = self.table, self.table.seat_of(viewer)
        own = state.OwnPlay(
            can_take_back=seat is not None and can_take_back(table, seat),
            **own_fields(None if seat is None else table.game.view(seat)),
        )
        return f"{self._public_play[:-1]},{own.model_dump_json()[1:]}"

    @cached_property
    def sheet(self) -> str:
        return sheet(self.table.game).model_dump_json()

    @cached_property
    def deal(self) -> str:
        table, game = self.table, self.table.game
        return state.DealState(
            next=_sealed(table.next_seal, game.hand_number + bool(game.history)),
            current=_sealed(table.current_seal, game.hand_number),
            proof=self._proof(),
        ).model_dump_json()

    @cached_property
    def news(self) -> str:
        return _happening(self.event).model_dump_json()

    @cached_property
    def _public_play(self) -> str:
        table = self.table
        return state.PublicPlay(
            decision=table.decision,
            turn_ends_at=table.turn_ends_at,
            **public_fields(table.game.public, with_counter=table.settings.hints),
        ).model_dump_json()

    @cached_property
    def _seats(self) -> list[state.SeatInfo]:
        table = self.table
        return [
            state.SeatInfo(
                occupant="person" if player else "bot" if table.started else "nobody",
                name=seat_name(player, seat, self.names),
                level=table.settings.levels[seat],
                host=player is not None and player == table.host,
                away=player is not None and player not in self.present,
                stand_in=seat in table.stand_ins,
                ready=seat in table.ready,
            )
            for seat, player in enumerate(table.players)
        ]

    def _proof(self) -> state.DealProof | None:
        seal, game = self.table.broken_seal, self.table.game
        if seal is None:
            return None
        return state.DealProof(
            hand_number=game.history[-1].after.hand_number,
            hash=seal.hash,
            secret=seal.secret,
            entropy=list(seal.entropy),
            deck=list(game.rules.pack.cards),
            hands=[list(hand) for hand in game.history[-1].deal.hands],
        )


def _happening(event: ev.Event | None) -> state.Happening:
    match event:
        case ev.Played(seat, card, _, claimed_by):
            return state.Happening(kind="played", seat=seat, card=card, claimed_by=claimed_by)
        case ev.BidMade(seat, bid):
            return state.Happening(kind="bid", seat=seat, bid=bid)
        case ev.Passed(seat):
            return state.Happening(kind="passed", seat=seat)
        case ev.Looked(seat):
            return state.Happening(kind="looked", seat=seat)
        case ev.TookBack(seat):
            return state.Happening(kind="took_back", seat=seat)
        case ev.StoodIn(seat, cause):
            return state.Happening(kind="stood_in" if cause == "away" else "timed_out", seat=seat)
        case ev.Returned(seat):
            return state.Happening(kind="returned", seat=seat)
        case ev.Dealt():
            return state.Happening(kind="dealt")
    return state.Happening(kind="other")


def _sealed(seal: Seal | None, hand_number: int) -> state.Seal | None:
    if seal is None:
        return None
    added = [seat for seat in SEATS if seal.entropy[seat]]
    return state.Seal(hand_number=hand_number, hash=seal.hash, added=added)
