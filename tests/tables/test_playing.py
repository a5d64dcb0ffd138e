import pytest

from spades import Bid, IllegalMove, Look, Play, Rules
from spades.tables import playing, seating
from spades.tables.fold import table_from
from spades.tables.table import Refusal
from tests.games import deal_with
from tests.tables.seated import OPEN, Seated

ALONE = ("ann", None, None, None)
ALL_SPADES = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"


def test_the_same_move_twice_is_logged_once_and_another_is_too_late():
    table = Seated().deal().do(playing.move, "ann", 0, Bid(0, 3)).table
    assert playing.move(table, "ann", 0, Bid(0, 3)) == []
    with pytest.raises(Refusal, match="Too late"):
        playing.move(table, "ann", 0, Bid(0, 4))


def test_a_double_tap_by_whoever_wins_the_trick_last_plays_one_card():
    seated = Seated().deal(deal_with(OPEN)).steps(7)
    decision = seated.table.decision
    seated.do(playing.move, "di", decision, Play(3, "2S"))
    assert seated.table.game.turn == 3
    with pytest.raises(Refusal, match="Too late"):
        playing.move(seated.table, "di", decision, Play(3, "3S"))


@pytest.mark.parametrize(
    ("player", "decision", "move", "reason"),
    [
        ("bo", 0, Bid(0, 3), "not your seat"),
        ("eve", 0, Bid(0, 3), "no seat"),
        ("bo", 0, Bid(1, 3), "North's turn"),
        ("ann", 1, Bid(0, 3), "not got that far"),
        ("ann", 0, Play(0, "AS"), "time to bid"),
    ],
)
def test_a_move_that_is_not_yours_to_make_is_refused(player, decision, move, reason):
    with pytest.raises((Refusal, IllegalMove), match=reason):
        playing.move(Seated().deal().table, player, decision, move)


def test_a_look_leaves_the_decision_open_and_a_stale_one_does_nothing():
    seated = Seated(rules=Rules()).deal().do(playing.look, "bo", 1)
    assert seated.table.decision == 0
    assert playing.look(seated.table, "bo", 1) == playing.look(seated.table, "cy", 0) == []


def test_a_claim_is_written_as_ordinary_plays_and_only_once():
    seated = Seated().deal(deal_with(OPEN, ALL_SPADES)).steps(4).do(playing.claim, "ann", 0, 4)
    assert seated.table.game.tricks_won == (13, 0, 0, 0)
    assert playing.claim(seated.table, "ann", 0, 4) == []
    assert table_from("t", seated.entries) == seated.table


def test_a_claim_that_is_not_sure_is_refused():
    with pytest.raises(Refusal, match="sure to be yours"):
        playing.claim(Seated().deal(deal_with(OPEN)).steps(4).table, "ann", 0, 4)


def test_taking_back_appends_to_the_log_and_marks_the_game_as_practice():
    seated = Seated(ALONE, kind="bots").deal().steps(4)
    before, entries = seated.table.game, len(seated.entries)
    seated.steps(2).do(playing.take_back, "ann", 0, 6)
    assert (seated.table.game, seated.table.practice) == (before, True)
    assert (len(seated.entries), seated.table.decision) == (entries + 3, 7)
    assert playing.take_back(seated.table, "ann", 0, 6) == []


def test_taking_back_a_blind_nil_does_not_turn_the_cards_down_again():
    seated = Seated(ALONE, Rules(), kind="bots").deal().do(playing.move, "ann", 0, Bid(0, "blind"))
    view = seated.do(playing.take_back, "ann", 0, 1).table.game.view(0)
    assert view.hand is not None and "blind" not in view.legal_bids


def test_nothing_is_taken_back_among_friends_or_after_the_hand():
    with pytest.raises(Refusal, match="only against bots"):
        playing.take_back(Seated().deal().step().table, "ann", 0, 1)
    table = Seated(ALONE, kind="bots").deal().finish_hand().table
    with pytest.raises(Refusal, match="no move to take back"):
        playing.take_back(table, "ann", 0, table.decision)


def test_hints_need_the_hosts_leave():
    seated = Seated().deal()
    with pytest.raises(Refusal, match="not allowed hints"):
        playing.view_for_hint(seated.table, "ann", 0, 0)
    seated.do(seating.configure, "ann", hints=True)
    assert playing.view_for_hint(seated.table, "ann", 0, 0) == seated.table.game.view(0)


def test_a_bots_move_is_dropped_once_a_person_has_the_seat_or_has_looked():
    seated = Seated((None, "ann", None, None), Rules()).deal()
    asked_at = seated.table
    seated.do(seating.sit, "eve", 0)
    assert playing.bot_move(seated.table, asked_at, Look(0)) == []
    seated.do(playing.look, "eve", 1).do(seating.leave, "eve")
    assert playing.bot_move(seated.table, asked_at, Bid(0, "blind")) == []


def test_a_game_that_was_left_takes_no_more_moves():
    table = Seated(ALONE, kind="bots").deal().do(seating.leave, "ann").table
    assert (table.status, table.bot_on_turn) == ("abandoned", None)
    with pytest.raises(Refusal, match="left unfinished"):
        playing.move(table, "ann", 0, Bid(0, 3))
