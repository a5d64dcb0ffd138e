"""What a table's pages are sent as it changes. What they have in common is worked out once."""

from collections.abc import Sequence
from hashlib import sha256

from pydantic_core import to_json

from spades.tables import events as ev
from spades.tables.messages.state import Patch
from spades.tables.present.patch import patch
from spades.tables.present.play import standing_fields, turn_fields
from spades.tables.present.table import TableView


class Updates:
    """Every page has been shown the same moments, so what is remembered is not any one page's."""

    def __init__(self, view: TableView) -> None:
        self.latest = view
        # For each section, the last moment at which it could have changed.
        self._room = self._play = self._sheet = self._deal = view
        self._digest = self._make_digest()
        self._sent_by_cards: Patch = {}
        """The fields of the play as last sent, since the last `State` that had it."""

    def whole(self, player: str, now: int, digest: str | None = None) -> str:
        """For a page that arrives. It may have the rules and the sheet, and give their `digest`."""
        room = self._room.public_room | self._room.own_room(player)
        if has_them := digest == self._digest:
            del room["rules"]
        play = self._play.public_play | self._play.own_play(player)
        sheet = {} if has_them else vars(self._sheet.sheet)
        return self._state(now, room, play, sheet, vars(self._deal.deal), news=False)

    def advance(self, view: TableView, players: Sequence[str], now: int) -> dict[str, str]:
        """The message for each player who sees a change. It must be given every event."""
        if view.event is None and view.has_people_of(self._room):
            return {}
        self.latest = view
        if isinstance(view.event, ev.Played) and _is_plain(view, view.event):
            return self._card(view, view.event, players)
        if isinstance(view.event, ev.Looked) and view.table.game.rules.blind_contract is None:
            return self._look(view, view.table.players[view.event.seat], players, now)
        old_room, old_play, old_sheet, old_deal = self._room, self._play, self._sheet, self._deal
        self._note(view)
        in_room, in_play = self._room is view, self._play is view
        room = patch(old_room.public_room, view.public_room) if in_room else {}
        play = patch(old_play.public_play, view.public_play) if in_play else {}
        sheet = patch(vars(old_sheet.sheet), vars(view.sheet)) if self._sheet is view else {}
        deal = patch(vars(old_deal.deal), vars(view.deal)) if self._deal is view else {}
        if sheet or "rules" in room:
            self._digest = self._make_digest()
        if in_play:
            self._sent_by_cards = {}
        shared = (room or play or sheet or deal) and self._state(now, room, play, sheet, deal)
        messages, in_own_room = {}, in_room and not _is_only_ready(view, old_room)
        for player in players:
            own_room = (
                patch(old_room.own_room(player), view.own_room(player)) if in_own_room else {}
            )
            own_play = patch(old_play.own_play(player), view.own_play(player)) if in_play else {}
            if own_room or own_play:
                messages[player] = self._state(now, room | own_room, play | own_play, sheet, deal)
            elif shared:
                messages[player] = shared
        return messages

    def _note(self, view: TableView) -> None:
        match view.event:
            case ev.Looked() | ev.Drew() | ev.BidMade() | ev.Passed() if view.table.game.in_play:
                self._play = view
            case ev.Sealed() | ev.EntropyAdded():
                self._deal = view
            case _ if _is_only_ready(view, self._room):
                view.public_room = view.room_after_ready(self._room)
                self._room = view
            case event:
                self._room = view
                if event:
                    self._play = self._deal = view
                if not view.has_sheet_of(self._sheet):
                    self._sheet = view

    def _look(
        self, view: TableView, looker: str | None, players: Sequence[str], now: int
    ) -> dict[str, str]:
        """With no blind contract to give up, a look is the seat's own business."""
        old, self._play = self._play, view
        view.public_play = old.public_play
        if looker is None or looker not in players:
            return {}
        own = patch(old.own_play(looker), view.own_play(looker))
        return {looker: self._state(now, {}, own, {}, {})}

    def _card(self, view: TableView, played: ev.Played, players: Sequence[str]) -> dict[str, str]:
        table, sent = view.table, self._sent_by_cards or dict(self._play.public_play)
        turn, trick = table.game.turn, table.game.tricks[-1]
        assert turn is not None
        on_turn = table.game.view(turn)  # Whoever moves next needs it, and it is a `Position`.
        fields = view.card_play(on_turn) | (standing_fields(on_turn) if trick.complete else {})
        changes = patch(sent, fields)
        sent |= fields
        self._play, self._sent_by_cards = view, sent
        # A `CardPlayed`, without the cost of making one.
        start = (
            f'{{"type":"card","seq":{table.seq},"seat":{played.seat},"card":"{trick.cards[-1]}",'
            f'"winner":{trick.winner},"turn":{turn},"play":'
        )
        messages = dict.fromkeys(players, f"{start}{_json(changes) if changes else '{}'}}}")
        if (player := table.players[turn]) and player in messages:
            messages[player] = f"{start}{_json(changes | turn_fields(on_turn))}}}"
        return messages

    def _state(
        self, now: int, room: Patch, play: Patch, sheet: Patch, deal: Patch, news: bool = True
    ) -> str:
        """A `State`, without the cost of making one."""
        state = {
            "type": "state",
            "seq": self.latest.table.seq,
            "now": now,
            "digest": self._digest,
            "event": self.latest.happening if news else None,
            "room": room or None,
            "play": play or None,
            "sheet": sheet or None,
            "deal": deal or None,
        }
        return _json(state)

    def _make_digest(self) -> str:
        kept = self._room.public_room["rules"], self._sheet.sheet
        return sha256(to_json(kept)).hexdigest()[:12]


def _json(value: Patch) -> str:
    return to_json(value).decode()


def _is_only_ready(view: TableView, before: TableView) -> bool:
    return isinstance(view.event, ev.Ready) and view.has_people_of(before)


def _is_plain(view: TableView, played: ev.Played) -> bool:
    """Where nobody bids, the first cards also end the chance of a misdeal, and begin take-backs."""
    game = view.table.game
    opening = game.bids_itself and len(game.tricks) == 1
    return game.in_play and played.claimed_by is None and not opening
