"""One moment at a table, as the sections of a `State`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Any

from spades.rules import Position
from spades.rules.frozen import cached_property
from spades.tables import events as ev
from spades.tables.faces import Face, told_apart
from spades.tables.ids import person_id, review_id
from spades.tables.messages import state
from spades.tables.playing import can_take_back, view_of
from spades.tables.present.one_hand import board_info, board_sheet, board_sides, rules_at
from spades.tables.present.people import People
from spades.tables.present.play import card_fields, own_fields, public_fields
from spades.tables.present.sheet import sheet
from spades.tables.seating import open_seats
from spades.tables.shuffle import Seal
from spades.tables.table import Table
from spades.tables.text import default_name


@dataclass
class TableView:
    table: Table
    names: Mapping[str, str]
    present: frozenset[str]
    event: ev.Event | None
    """What has just happened."""
    faces: Mapping[str, Face | None] = field(default_factory=dict)

    def room(self, viewer: str) -> state.RoomState:
        return state.RoomState(**self.public_room, **self.own_room(viewer))

    def play(self, viewer: str) -> state.PlayState:
        return state.PlayState(**self.public_play, **self.own_play(viewer))

    def own_room(self, viewer: str) -> dict[str, Any]:
        table = self.table
        return {
            "you": table.seat_of(viewer),
            "your_id": person_id(table.id, viewer),
            "your_name": self.names.get(viewer) or default_name(viewer),
            "you_host": viewer == table.host,
            "open_seats": open_seats(table, viewer),
        }

    def own_play(self, viewer: str) -> dict[str, Any]:
        """It is asked for twice: to show this moment, and to find what the next one changes."""
        table, seat = self.table, self.table.seat_of(viewer)
        if seat not in self._own_plays:
            self._own_plays[seat] = own_fields(None if seat is None else view_of(table, seat)) | {
                "blind_nil_open": seat is not None and table.game.may_go_blind(seat),
                "can_take_back": seat is not None and can_take_back(table, seat),
            }
        return self._own_plays[seat]

    def has_people_of(self, other: "TableView") -> bool:
        return (self.names, self.present, self.faces) == (other.names, other.present, other.faces)

    def has_sheet_of(self, other: "TableView") -> bool:
        """Whether it is sure to be the same, so that it need not be made again."""
        same_hands = bool(self.table.results) and self.table.results is other.table.results
        return same_hands and self.people.names == other.people.names

    @cached_property
    def public_room(self) -> dict[str, Any]:
        table, settings = self.table, self.table.settings
        return {
            "id": table.id,
            "review_id": review_id(table.id),
            "kind": table.kind,
            "status": table.status,
            "seats": self._seats,
            "spectators": len(self._watching),
            "watching": self._watching,
            "removed": self.people.among(table.removed),
            "rules": rules_at(settings.rules, settings.origin),
            "clock": settings.clock,
            "listed": settings.listed,
            "hints": settings.hints,
            "practice": table.practice,
            "rated": settings.rated,
            "strangers": not settings.hosted,
            "closed": table.closed,
            "board": board_info(settings.origin),
            "tournament": settings.origin.id if settings.reserved and settings.origin else None,
            "club": origin.id if (origin := settings.origin) and origin.kind == "club" else None,
            "last_hand": settings.reserved
            and table.game.hand_number >= (settings.rules.hands or inf),
            "paused": table.status == "playing" and not table.attended(self.present),
            "next_hand_at": self._next_hand_at,
            "rematch": table.rematch,
            "series": list(table.standing.wins),
        }

    def room_after_ready(self, before: "TableView") -> dict[str, Any]:
        """`public_room`, where nothing else has changed since `before`."""
        seats = [
            info.model_copy(update={"ready": True})
            if seat in self.table.ready and not info.ready
            else info
            for seat, info in enumerate(before.public_room["seats"])
        ]
        return before.public_room | {"seats": seats, "next_hand_at": self._next_hand_at}

    @property
    def _next_hand_at(self) -> int | None:
        return self.table.deal_by if self.table.ready else None

    @cached_property
    def public_play(self) -> dict[str, Any]:
        table, position = self.table, self.table.game.public
        public = public_fields(position)
        if table.settings.one_hand:
            public["sides"] = board_sides(public["sides"], table)
        return public | {
            **self.card_play(position),
            "decision": table.decision,
            "deal_number": table.deal_number,
            "turn": table.decider,
            "for_bot": table.decider != table.game.turn,
            "remarks": [
                state.Remark(seat=played.seat, text=played.remark)
                for played in table.remarks
                if played.remark and not table.game.in_play
            ],
        }

    def card_play(self, position: Position) -> dict[str, Any]:
        """The part of `public_play` that any card may change."""
        table = self.table
        return card_fields(position, with_counter=table.settings.hints) | {
            "turn_ends_at": table.turn_ends_at,
            "casual_stood_in": sorted(table.casual_stood_in),
            "hurried": sorted(table.hurried),
        }

    @cached_property
    def people(self) -> People:
        return People(self.table, self.names, self.present)

    @cached_property
    def sheet(self) -> state.Sheet:
        usual = sheet(self.table, self.people)
        return board_sheet(usual, self.table) if self.table.settings.one_hand else usual

    @cached_property
    def deal(self) -> state.DealState:
        table, game = self.table, self.table.game
        ended = table.revealed_deal is not None
        next_hand = game.hand_number + (ended and not game.misdeal)
        return state.DealState(
            next=_sealed(table.next_seal, table.deal_number + ended, next_hand),
            current=_sealed(table.current_seal, table.deal_number, game.hand_number),
            proof=self._proof(),
        )

    @cached_property
    def happening(self) -> state.Happening:
        return _happening(self.event)

    @cached_property
    def _own_plays(self) -> dict[int | None, dict[str, Any]]:
        return {}

    @cached_property
    def _watching(self) -> list[state.Person]:
        return self.people.among(self.present.difference(self.table.players, self.table.removed))

    @cached_property
    def _seats(self) -> list[state.SeatInfo]:
        table = self.table
        seated = self.people.seated(table.players)
        faces = told_apart({it: self.faces.get(it) for it in table.arrivals if it in table.players})
        return [
            state.SeatInfo(
                occupant="person" if player else "bot" if table.started else "nobody",
                id=seated[seat].id,
                name=seated[seat].name,
                face=faces.get(player) if player else None,
                level=table.settings.levels[seat],
                engine=None if player else table.settings.engine_at(seat),
                partner=table.game.rules.partner_of(seat),
                host=player is not None and player == table.host,
                away=player is not None and player not in self.present,
                stand_in=seat in table.stand_ins,
                ready=seat in table.ready,
            )
            for seat, player in enumerate(table.players)
        ]

    def _proof(self) -> state.DealProof | None:
        seal, deal = self.table.revealed_seal, self.table.revealed_deal
        if seal is None or deal is None:
            return None
        return state.DealProof(
            deal_number=deal.number,
            hand_number=deal.hand_number,
            hash=seal.hash,
            secret=seal.secret,
            entropy=list(seal.entropy),
            deck=list(self.table.game.rules.pack.cards),
            hands=[list(hand) for hand in deal.cards.hands],
            stock=list(deal.cards.stock),
        )


def _happening(event: ev.Event | None) -> state.Happening:
    match event:
        case ev.Played(seat, card, _, claimed_by):
            return state.Happening(kind="played", seat=seat, card=card, claimed_by=claimed_by)
        case ev.BidMade(seat, bid):
            return state.Happening(kind="bid", seat=seat, bid=bid)
        case ev.Passed(seat):
            return state.Happening(kind="passed", seat=seat)
        case ev.Drew(seat):
            return state.Happening(kind="drew", seat=seat)
        case ev.ThrewIn(seat):
            return state.Happening(kind="threw_in", seat=seat)
        case ev.Looked(seat):
            return state.Happening(kind="looked", seat=seat)
        case ev.TookBack(seat):
            return state.Happening(kind="took_back", seat=seat)
        case ev.StoodIn(seat, cause):
            return state.Happening(kind="stood_in" if cause == "away" else "timed_out", seat=seat)
        case ev.Returned(seat):
            return state.Happening(kind="returned", seat=seat)
        case ev.Left(seat):
            return state.Happening(kind="left", seat=seat)
        case ev.Dealt():
            return state.Happening(kind="dealt")
    return state.Happening(kind="other")


def _sealed(seal: Seal | None, deal_number: int, hand_number: int) -> state.Seal | None:
    if seal is None:
        return None
    added = [seat for seat, value in enumerate(seal.entropy) if value]
    return state.Seal(deal_number=deal_number, hand_number=hand_number, hash=seal.hash, added=added)
