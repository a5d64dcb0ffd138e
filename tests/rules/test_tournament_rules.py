"""The rules that tournaments print. A renege is the scorepad's alone."""

from dataclasses import replace
from random import Random

import pytest

from spades import Game, Rules, read_record, score_hand, write_record
from spades.lab.arena.possible import BadRequest
from spades.records import BadRecord
from spades.rules import BadRules, Misdeal, parse_rules, winner_after
from spades.rules.guide import how_to_play, rule_line
from spades.tables.present.sheet import ending
from tests.bots.written import seen
from tests.games import bid, deal_with, dealt, random_move

ELEVEN = Rules(table_minimum=11)


def played(game, *bids):
    """The last seat holds every spade, and so takes every trick."""
    game = bid(game if game.in_play else game.apply(deal_with(game.rules)), *bids)
    while game.in_play:
        game = game.apply(random_move(game, Random(0)))
    return game


def test_bids_under_the_minimum_throw_the_hand_in_for_the_same_dealer():
    game = bid(dealt(ELEVEN, hand_number=4, scores=(70, 20)), 3, 0, 4, 3)
    assert (game.phase, game.misdeal, game.bids) == ("dealing", Misdeal(3, ()), (3, 0, 4, 3))
    again = game.apply(deal_with(ELEVEN))
    assert (again.dealer, again.hand_number, again.scores, again.history) == (3, 4, (70, 20), ())
    assert bid(again, 3, 0, 4, 4).phase == "playing"


def test_a_view_says_which_last_bids_throw_the_hand_in():
    third, last = (bid(dealt(ELEVEN), *bids).view(len(bids)) for bids in ((3, 3), (3, 3, 2)))
    assert [n for n in range(14) if last.throws_in(n)] == [0, 1, 2]
    assert not third.throws_in(0)


def test_a_blind_contract_can_be_the_bid_that_falls_short():
    rules = Rules.preset("cookout", table_minimum=11)
    game = bid(dealt(rules, scores=(100, 0)), 2, 2)
    assert [game.view(1).throws_in(each) for each in ("blind6", "blind7")] == [True, False]
    assert [bid(game, each).in_play for each in ("blind6", "blind7")] == [False, True]


def test_no_record_or_request_plays_on_under_the_minimum():
    text = write_record(played(dealt(Rules()), 2, 3, 2, 3))
    with pytest.raises(BadRecord, match=r"Line \d+: The bids come to less than 11"):
        read_record(text.replace('"standard"', '"standard,table_minimum=11"'))
    with pytest.raises(BadRequest, match="they come to 10"):
        seen(0, " ".join(deal_with(ELEVEN).hands[0]), [2, 3, 2, 3], rules="table_minimum=11")


@pytest.mark.parametrize(
    ("number", "tricks", "winner"),
    [(1, (2, 5, 1, 5), 1), (1, (2, 5, 2, 4), None), (1, (5, 3, 5, 0), 0), (2, (2, 5, 1, 5), None)],
)
def test_too_few_tricks_lose_the_game_in_the_first_hand_only(number, tricks, winner):
    assert winner_after(Rules(first_hand_minimum=4), (100, -40), number, tricks) == winner


@pytest.mark.parametrize(("taken", "points"), [(10, 150), (11, 151), (9, -150)])
def test_a_ten_wins_and_loses_its_value(taken, points):
    rules = Rules(ten_for_200=True, ten_costs_200=True, ten_value=150)
    assert score_hand(rules, (5, 1, 5, 1), (taken, 13 - taken, 0, 0))[0].points == points


@pytest.mark.parametrize(
    ("more", "bids", "points"),
    [
        ("", ("blind6", 3, "partner", 3), -120),
        ("set_penalty=zero", ("blind6", 3, "partner", 3), -120),
        ("ten_for_200=true,ten_costs_200=true", ("blind11", 3, "partner", 3), -220),
        ("", (3, 3, 3, 3), -60),
    ],
)
def test_only_a_blind_set_costs_double(more, bids, points):
    rules = parse_rules(f"blind_contract=6,blind_set_doubled=true,{more}")
    assert score_hand(rules, bids, (5, 8, 0, 0))[0].points == points


def test_sets_lose_only_in_a_row_and_a_record_keeps_the_count():
    start = Game(Rules(sets_running_to_lose=2, nil_value=None, blind_nil="off"), dealer=3)
    once = played(start, 1, 1, 1, 1)
    twice, mended = played(once, 1, 1, 1, 1), played(once, 1, 0, 1, 0)
    assert (once.sets_running, once.on_last_set(0), once.on_last_set(1)) == ((1, 0), True, False)
    assert (once.winner, twice.winner) == (None, 1)
    assert (mended.sets_running, played(mended, 1, 1, 1, 1).winner) == ((0, 0), None)
    assert read_record(write_record(replace(twice, history=twice.history[1:]))).game.winner == 1


@pytest.mark.parametrize(
    ("sets", "running", "winner", "why"),
    [
        ((2, 0), (2, 0), 1, "twice in a row"),
        ((3, 0), (1, 0), 1, "set 3 times"),
        ((3, 2), (1, 2), 0, "Both were set too often"),
    ],
)
def test_the_two_limits_on_sets_stand_side_by_side(sets, running, winner, why):
    after = Rules(sets_to_lose=3, sets_running_to_lose=2), (100, 50), 5, (), sets, running
    assert winner_after(*after) == winner
    assert why in ending(*after)


@pytest.mark.parametrize(
    "text",
    [
        "solo,first_hand_minimum=4",
        "three,sets_running_to_lose=2",
        "solo,renege=game",
        "mirror,table_minimum=11",
    ],
)
def test_they_are_refused_where_they_cannot_be_played(text):
    with pytest.raises(BadRules, match="cannot go with"):
        parse_rules(text)


def test_the_words_for_a_ten_give_its_value():
    rules = Rules(ten_for_200=True, ten_costs_200=True, ten_value=150)
    assert rule_line(rules) == ["Standard", "ten for 150", "a set ten costs 150"]
    assert "200" not in " ".join(how_to_play(rules)["Scoring"])
