"""A page that is sent only the changes always has what a new page would be sent."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from spades import Rules
from spades.app.format import decode_table, encode_table
from spades.tables import events as ev
from spades.tables import fold, playing, seating
from spades.tables.fold import advance
from spades.tables.messages.state import CardPlayed, State
from spades.tables.present.table import TableView
from spades.tables.present.updates import Updates
from spades.tables.table import Refusal
from tests.games import any_rules, seeds
from tests.shown import SECTIONS, Shown
from tests.tables.seated import PEOPLE, Seated

EVERYONE = (*PEOPLE, "eve")
MESSAGES = TypeAdapter(State | CardPlayed)


class Pages:
    """Everyone's, at a `Seated` table."""

    def __init__(self, seated):
        self.seated, self.table = seated, seated.table
        self.names, self.present = {it: it.title() for it in EVERYONE}, frozenset(EVERYONE)
        self.updates = Updates(self._view(None))
        self.shown = {player: Shown() for player in EVERYONE}
        self.sent = {player: self.updates.whole(player, 0) for player in EVERYONE}
        self._check(None)

    def follow(self):
        for entry in self.seated.entries[self.table.seq :]:
            self.table = advance(self.table, entry)
            self.show(entry.event)
        return self.sent

    def show(self, event=None):
        self.sent = self.updates.advance(self._view(event), EVERYONE, 0)
        self._check(event)

    def _view(self, event):
        return TableView(self.table, self.names, self.present, event)

    def _check(self, event):
        view = self._view(event)
        for player, shown in self.shown.items():
            if message := self.sent.get(player):
                MESSAGES.validate_json(message, extra="forbid")
                heard = shown.hear(json.loads(message))["event"]
                assert heard is None or heard == view.happening.model_dump()
            parts = view.room(player), view.play(player), view.sheet, view.deal
            assert [shown[name] for name in SECTIONS] == [p.model_dump(mode="json") for p in parts]


def move(seated, random):
    table = seated.table
    if not table.game.in_play:
        seat = random.choice(table.active_seats)
        seated.do(playing.add_entropy, table.players[seat], table.next_seal.hash, "a")
        seated.do(playing.next_hand, table.players[seat], table.game.hand_number).wait(8)
    elif table.game.view(seat := table.game.turn).can_claim and seat in table.active_seats:
        seated.do(playing.claim, table.players[seat], seat, table.decision)
    else:
        chosen = random.choice(table.game.view(seat).legal_moves)
        weaker = random.choice([None] * 9 + ["casual", "hurried"])
        seated.wait(0.1).log([ev.event_of(chosen, None, weaker, "A remark.")])


def interrupt(seated, pages, random):
    table, player = seated.table, random.choice(EVERYONE[1:])
    seat = random.randrange(1, len(table.players))
    match random.randrange(7):
        case 0:
            pages.names = pages.names | {random.choice(EVERYONE): random.choice(["Ann", "Nora"])}
            pages.show()
        case 1:
            pages.present ^= {player}
            pages.show()
        case 2:
            seated.do(seating.leave, player)
        case 3:
            seated.do(seating.sit, player, seat)
        case 4:
            seated.do(playing.take_back, "ann", 0, table.decision)
        case 5:
            seated.log([ev.Configured(replace(table.settings, hints=not table.settings.hints))])
        case 6 if table.players[seat]:
            seated.log([ev.StoodIn(seat, "clock")])


@settings(max_examples=8)
@given(any_rules, seeds, st.booleans(), st.sampled_from([0, 30]))
def test_under_any_rules_and_whatever_happens(rules, seed, alone, clock):
    players, kind = (("ann", None, None, None), "bots") if alone else (PEOPLE, "friends")
    seated, random = Seated(players, rules, kind, clock=clock), Random(seed)
    pages = Pages(seated)
    seated.deal()
    for _ in range(100):
        if seated.table.ended:
            break
        with suppress(Refusal):
            move(seated, random) if random.random() < 0.9 else interrupt(seated, pages, random)
        pages.follow()
        if seated.table.seq % 5 == 0 or not seated.table.game.in_play:
            assert decode_table(encode_table(seated.table)) == seated.table


def test_where_nobody_bids_and_as_the_sheet_drops_its_first_hands(monkeypatch):
    monkeypatch.setattr(fold, "RESULTS_KEPT", 1)
    rules = Rules(first_hand_bids_itself=True, blind_nil="off", misdeal="no_spades")
    pages = Pages(seated := Seated(("ann", None, None, None), rules, "bots"))
    seated.deal().finish_hand().do(playing.next_hand, "ann", 1).finish_hand()
    pages.follow()
    assert pages.shown["ann"]["sheet"]["earlier"] == 1


def test_a_card_is_the_same_few_bytes_for_all_but_the_seat_on_turn():
    pages = Pages(seated := Seated().deal().steps(4))
    seated.step()
    sent = pages.follow()
    (shared,) = {sent[player] for player in EVERYONE if player != "bo"}
    assert len(shared) < 100
    assert json.loads(sent["bo"])["play"]["legal_cards"]
