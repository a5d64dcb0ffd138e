"""What a table adds to the rules for blind contracts, misdeals and fewer seats."""

import pytest

from spades import Bid, IllegalMove, Rules, ThrowIn
from spades.app.format import decode, encode
from spades.app.history.format import decode_hands, encode_hands
from spades.app.history.from_log import HistoryBuilder
from spades.tables import playing, seating
from spades.tables.dispatch import events_for
from spades.tables.fold import table_from
from spades.tables.messages.commands import SendSit
from spades.tables.present.table import TableView
from spades.tables.table import Refusal
from tests.games import deal_with
from tests.tables.seated import Seated

COOKOUT, THREE, TWO = map(Rules.preset, ("cookout", "three", "two"))


def shown(seated):
    return TableView(seated.table, {}, frozenset(), None)


def behind_with_a_bot(rules=COOKOUT, **settings):
    """The bot in seat 0 bids first, and Ann is its partner."""
    return Seated((None, "bo", "ann", None), rules, scores=(0, 100), **settings).deal()


def test_a_bot_leaves_a_blind_contract_to_its_human_partner():
    seated = behind_with_a_bot()
    play = shown(seated).play("ann")
    assert (seated.table.bot_on_turn, play.turn, play.hand) == (None, 2, None)
    assert "blind6" in play.legal_bids
    for _ in range(2):
        seated.do(playing.bid, "ann", 0, Bid(2, "blind7"))
    assert seated.table.game.bids == ("blind7", None, "partner", None)
    assert seated.table.decision == 1


def test_the_bot_bids_once_its_partner_has_looked():
    seated = behind_with_a_bot().do(playing.look, "ann", 1)
    assert seated.table.bot_on_turn == 0
    with pytest.raises(IllegalMove):
        seated.do(playing.bid, "ann", 0, Bid(2, "blind6"))


def test_declining_it_need_not_cost_the_partner_blind_nil():
    seated = behind_with_a_bot(Rules(blind_contract=6))
    assert "blind" not in shown(seated).play("ann").legal_bids
    seated.do(playing.look, "bo", 1, for_bot=True)
    assert seated.table.bot_on_turn is None
    seated.do(playing.look, "ann", 1, for_bot=True).do(playing.look, "bo", 1).steps(2)
    assert shown(seated).play("ann").legal_bids == ["blind"]


def test_the_clock_runs_for_whoever_decides():
    seated = behind_with_a_bot(clock=10).wait(13)
    assert (dict(seated.table.stand_ins), seated.table.bot_on_turn) == ({2: "clock"}, 0)


def test_nobody_bids_blind_for_a_human_partner():
    seated = Seated(rules=COOKOUT, scores=(0, 100)).deal()
    with pytest.raises(IllegalMove, match="North's turn"):
        seated.do(playing.bid, "cy", 0, Bid(2, "blind6"))


def thrown_in():
    seated = Seated(("ann", None, None, None), COOKOUT).deal(deal_with(COOKOUT))
    return seated.do(playing.move, "ann", 0, ThrowIn(0))


def test_a_misdeal_is_shown_and_dealt_again_from_a_new_shuffle():
    seated = thrown_in().wait(60)
    view = shown(seated)
    assert view.play("eve").misdeal.cards == list(deal_with(COOKOUT).hands[0])
    assert (view.deal.proof.deal_number, view.deal.next.deal_number) == (1, 2)
    assert view.deal.next.hash != view.deal.proof.hash
    for _ in range(2):
        seated.do(playing.next_hand, "ann", 1)
    play = shown(seated).play("ann")
    assert (play.phase, play.hand_number, play.deal_number, play.dealer) == ("bidding", 1, 2, 3)
    assert shown(seated).sheet.hands == []


@pytest.mark.parametrize("rules", [COOKOUT, THREE, TWO], ids=["cookout", "three", "two"])
def test_the_log_and_the_history_are_stored_whole(rules):
    seated = thrown_in().wait(1).do(playing.next_hand, "ann", 1) if rules is COOKOUT else None
    seated = seated or Seated(rules=rules).deal()
    while not seated.finish_hand().table.results:
        seated.do(playing.next_hand, "ann", 1)
    assert all(decode(encode(entry.event)) == entry.event for entry in seated.entries)
    assert table_from("t", seated.entries) == seated.table
    builder = HistoryBuilder("t", seated.entries[0])
    for entry in seated.entries[1:]:
        builder.add(entry)
    (hand,) = decode_hands(encode_hands(builder.history().hands))
    assert hand.played.finished == seated.table.game.history[0]


def test_seats_come_and_go_with_the_rules():
    seated = Seated((None, None, "ann", "bo")).do(seating.configure, "ann", rules=TWO)
    assert seated.table.players == ("ann", "bo")
    with pytest.raises(Refusal, match="only 2 seats"):
        events_for(seated.table, "cy", SendSit(type="sit", seat=2))
    seated.do(seating.configure, "ann", rules=THREE).do(seating.sit, "cy", 2)
    with pytest.raises(Refusal, match="for 2 players, and 3 are seated"):
        seated.do(seating.configure, "ann", rules=TWO)
    assert [len(hand) for hand in seated.deal().table.game.held] == [17] * 3
    assert len(shown(seated).room("ann").seats) == len(seated.table.current_seal.entropy) == 3


def test_bids_under_the_minimum_are_shown_and_dealt_again():
    rules = Rules(table_minimum=11, misdeal="no_spades", blind_nil="off")
    seated = Seated(rules=rules).deal()
    for seat, player in enumerate(seated.table.players):
        seated.do(playing.bid, player, seat, Bid(seat, 2))
    play = shown(seated).play("eve")
    assert (play.misdeal.cards, play.misdeal.ground) == ([], "")
    assert [seat.bid for seat in play.seats] == [2] * 4
    for player in seated.table.players:
        seated.do(playing.next_hand, player, 1)
    play = shown(seated).play("ann")
    assert (play.phase, play.hand_number, play.deal_number, play.dealer) == ("bidding", 1, 2, 3)
    assert table_from("t", seated.entries) == seated.table
