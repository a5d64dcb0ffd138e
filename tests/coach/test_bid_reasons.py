"""A bid's reason answers the question that the bidder has. The figures are made up here."""

from dataclasses import replace

import pytest

from spades.bots.search import Analysis
from spades.coach.reasons import explain
from spades.coach.results import Count
from spades.features.learn.ask import view_for
from spades.features.learn.messages import AskQuestion
from spades.rules import Bid
from tests.coach.test_reasons import choice

HAND = "AS,QS,8S,6S,JH,5H,4H,JD,5D,3D,TC,6C,2C"
LOW = "4S,2S,9H,5H,4H,3H,JD,5D,3D,TC,6C,3C,2C"


def asked(hand=HAND, **question):
    return view_for(AskQuestion(hand=hand, **question))


def bid(number, points=0, made=0.9, tricks=3.2, nil=None, **more):
    own = [0.0] * 14
    own[int(tricks)], own[int(tricks) + 1] = 1 - tricks % 1, tricks % 1
    figures = {"contracts_made": (made, 0.8), "nils_made": (nil, None, None, None)}
    evaluation = choice("AC", points=points, own_tricks=tuple(own), **figures | more)
    return replace(evaluation, moves=(Bid(0, number),))


def why(view, *bids, played=None, **more):
    return explain(view, Analysis(bids), None if played is None else Bid(0, played), **more)


@pytest.mark.parametrize(
    ("tricks", "best", "natural"),
    [(3.2, 2, 3), (3.4, 3, 4), (3.1, 3, 2), (2.8, 3, 2), (3.8, 2, 4), (2.1, 4, 2)],
)
def test_a_bid_is_compared_with_the_players_own_count(tricks, best, natural):
    others = (bid(n, -10 * n, 1 - n / 10) for n in range(1, 6) if n != best)
    reason = why(asked(), bid(best, 0, 1 - best / 10, tricks), *others)
    assert reason.startswith(f"Bid {best}, not {natural}. ")


def test_a_review_compares_it_with_the_bid_that_was_made():
    assert why(asked(), bid(2), bid(3, -9, 0.7), bid(5, -60, 0.2), played=5) == (
        "Bid 2, not 5. With 4 spades (ace high) and no side ace or king, you average 3.2 tricks. "
        "Your side is set 10% of the time with 2, and 80% with 5."
    )


@pytest.mark.parametrize(("others", "is_needed"), [(0.1, True), (0.13, False)])
def test_a_bid_counts_on_a_card_only_if_the_others_fall_short_of_it(others, is_needed):
    count = Count("", dict.fromkeys(HAND.split(","), others) | {"AS": 1, "QS": 0.8, "8S": 0.45})
    reason = why(asked(), bid(2), bid(3, -9, 0.7), count=count)
    words = "A bid of 3 counts on the 8 of spades, which wins only 45% of the time."
    assert (words in reason) is is_needed


def test_a_player_alone_is_given_one_chance_of_being_set():
    alone = {"bags": (1,) * 4, "penalties": (0,) * 4}
    best = bid(2, tricks=2.6, contracts_made=(0.97,) * 4, **alone)
    reason = why(asked(rules="solo"), best, bid(3, -9, contracts_made=(0.8,) * 4, **alone))
    assert "you average 2.6 tricks" in reason and "fewer than" not in reason


def test_a_bid_that_board_forces_says_so():
    view = asked(LOW, rules="min_team_bid=4", bids="1,3")
    reason = why(view, bid(3, made=0.2, tricks=1.3), bid(4, -20, 0.07, tricks=1.3), played=4)
    assert reason.startswith("Bid 3, not 4. You may not bid 2. ")


def test_a_bid_between_the_two_is_named_if_it_is_as_good():
    assert why(asked(), bid(1), bid(2, -1), bid(3, -30, 0.6)).startswith("Bid 1 or 2, not 3. ")


def test_the_lowest_bid_allowed_is_compared_with_nil_where_the_hand_is_weaker():
    others = bid(5, -30, 0.2), bid(0, -60, nil=0.1)
    reason = why(asked(rules="suicide"), bid(4, made=0.5), *others)
    assert reason.startswith("Bid 4, not nil. The rules allow no bid between nil and 4. ")


@pytest.mark.parametrize(
    ("question", "best", "other", "words"),
    [
        (
            {"bids": "2", "scores": "440,470", "bags": "8,2"},
            bid(5, -30, 0.37, win_chance=0.6),
            bid(3),
            "You are 30 behind and the other side is 30 short of 500, so a safe bid gains too",
        ),
        (
            {"bids": "3,4,2", "scores": "430,460"},
            bid(5, -30, 0.37, win_chance=0.6),
            bid(3),
            "takes you to 520 rather than 500, against their 510.",
        ),
        (
            {"bids": "4,2", "scores": "440,300"},
            bid(2),
            bid(3, -9, 0.7, win_chance=0.4),
            "takes you to 500, so the safer bid is enough.",
        ),
        (
            {"bids": "3,nil", "scores": "300,480"},
            bid(2),
            bid(3, -9, 0.7, win_chance=0.4),
            "The other side reaches 580 or more by making its bids. Even 3 would not ",
        ),
        (
            {"bids": "3,nil", "scores": "300,489", "bags": "0,9"},
            bid(2),
            bid(3, -9, 0.7, win_chance=0.4),
            "reaches 589 or more by making its bids, barring a bag penalty.",
        ),
        ({"bids": "4,3,4"}, bid(2), bid(3, -9, 0.7), "bidding 1 more trick than there are"),
        ({"bags": "9,0"}, bid(2, penalties=(0.5, 0)), bid(3, -9, 0.7), "Even on 9 bags"),
        ({"rules": "jokers,deck=ace_high"}, bid(2), bid(3, -9, 0.7), "up to 4 anyway"),
        ({}, bid(6, win_chance=0.02), bid(3, win_chance=0.01), "nearly lost anyway"),
        (
            {"bids": "3,3,3", "scores": "388,394"},
            bid(0, nil=0.5, win_chance=0.6),
            bid(2, -9),
            "takes you to 518 rather than 438.",
        ),
        ({"bids": "nil,4"}, bid(2), bid(3, -9, 0.7), "Your partner bid nil"),
        ({"bids": "2,2,2"}, bid(4), bid(3, -9), "would leave 4 tricks that nobody has bid"),
        ({"bags": "8,0"}, bid(4), bid(3, -9, penalties=(0.3, 0)), "bags, and you have 8."),
        (
            {"rules": "standard,sets_to_lose=2", "sets": "1,0"},
            bid(2),
            bid(3, -9, 0.7),
            "One more set",
        ),
        (
            {"rules": "table_minimum=10", "bids": "2,2,2"},
            bid(4),
            bid(3, -9),
            "3 throws the hand in",
        ),
        ({"rules": "jokers,deck=ace_high", "bids": "6,2"}, bid(4), bid(3, -9), "scores 200"),
    ],
)
def test_the_reason_names_what_makes_the_difference(question, best, other, words):
    assert words in why(asked(**question), best, other)


@pytest.mark.parametrize(
    ("hand", "rules", "words"),
    [
        (HAND, "standard", "The ace of spades must win a trick."),
        (HAND, "standard,nil_exchange=2", "The ace of spades must win a trick unless you pass it."),
        (LOW.replace("4S", "KS"), "standard", "Only 1 card can beat your king of spades."),
        (LOW.replace("5D,3D", "KD,QD"), "standard", "Your lowest diamond is the jack"),
    ],
)
def test_a_nil_that_fails_is_told_the_card_that_sinks_it(hand, rules, words):
    assert words in why(asked(hand, rules=rules), bid(2), bid(0, -90, nil=0.1), played=0)


def test_two_close_bids_are_said_to_be_close_with_what_each_has_for_it():
    assert why(asked(), bid(2), bid(3, -1, 0.8)) == (
        "Bid 2 or 3: it is too close to call. The higher bid scores more, but your side is set "
        "10% of the time with 2, and 20% with 3."
    )


def test_a_nil_that_mostly_fails_is_not_called_the_smaller_risk():
    assert why(asked(rules="suicide"), bid(0, nil=0.3), bid(4, -24, 0.66)) == (
        "Bid nil, not 4. If you do not bid nil, your partner must. With 4 spades (ace high) and no "
        "side ace or king, a bid of 4 is a stretch. Nil fails 70% of the time, but 4 does worse."
    )


def test_a_share_of_tricks_is_the_sum_of_the_bars_in_the_chart():
    best = replace(bid(2), own_tricks=(0.002, 0.014, 0.174, 0.4, 0.41))
    reason = why(asked(), best, bid(3, -9, 0.7, tricks=2.7))
    assert "fewer than 3 tricks 18% of the time" in reason


def test_no_average_but_the_charts_is_given_for_a_nil():
    assert "average" not in why(asked(), bid(0, nil=0.45, tricks=0.6), bid(1, -9, tricks=1.5))


@pytest.mark.parametrize(
    ("bids", "theirs", "words"),
    [
        ("4,5,2", 418, None),
        ("4,5,2", 445, "618 rather than 528, and they may go out too."),
        ("4,5,2", 466, "618 rather than 528, against their 526."),
        ("5,2", 418, None),
        ("5,6", 466, "618 rather than 528, and they may go out too."),
    ],
)
def test_the_other_side_is_said_to_reach_only_what_its_bids_can(bids, theirs, words):
    view = asked(LOW, bids=bids, scores=f"468,{theirs}")
    reason = why(view, bid(0, nil=0.85, win_chance=0.6), bid(1, -88))
    assert words in reason if words else "rather than" not in reason


def test_nobody_is_told_to_stop_a_side_whose_bids_cannot_go_out():
    view = asked(bids="1,3,1", scores="400,440")
    assert "stop" not in why(view, bid(2), bid(3, -9, 0.7, win_chance=0.4))


def test_a_contract_of_eleven_is_not_said_to_score_more_than_one_of_ten():
    view = asked(rules="jokers,deck=ace_high", bids="7,1")
    assert "scores more" not in why(view, bid(3), bid(4, -1, 0.8))


def test_a_close_call_is_not_followed_by_a_verdict():
    safer = bid(4, win_chance=0.48, win_error=0.02)
    assert why(asked(scores="155,345"), bid(5, made=0.76), safer).startswith(
        "Bid 5 or 4: it is too close to call. You are 190 behind. The higher bid scores more, but"
    )


def test_a_bolder_bid_that_would_go_out_is_said_to():
    view = asked(bids="4,4", scores="436,274")
    reason = why(view, bid(1), bid(3, -24, 0.6, win_chance=0.46), played=3)
    assert "Bidding 3 would reach 506 if made" in reason


def test_a_set_that_the_hand_cannot_account_for_is_put_down_to_the_partner():
    reason = why(asked(bids="5,1"), bid(2, 0, 0.9, 3.9), bid(3, -30, 0.5), played=3)
    assert "Your partner may fall short of 5, and need your tricks." in reason


def test_a_bid_far_beyond_the_hand_is_explained_by_the_score_and_not_by_bags():
    view = asked(bids="1,1,nil", scores="496,451", bags="6,1")
    low = bid(2, -30, win_chance=0.3, penalties=(0.45, 0))
    assert "to 576 rather than 526" in why(view, bid(7, tricks=5.2, win_chance=0.8), low, played=2)


def test_a_nil_is_never_told_that_a_suit_with_no_low_card_is_guarded():
    hand = "AH,JH,7H,5H,TD,9D,5D,3D,2D,TC,9C,8C,7C"
    count = Count("", dict.fromkeys(hand.split(","), 0) | {"TC": 0.24}, nil=True)
    reason = why(asked(hand), bid(0, nil=0.67), bid(1, -30), count=count)
    assert "You have no spade, and the ace of hearts is guarded by the 5 and 7." in reason


def test_a_close_nil_names_the_suit_that_most_often_breaks_it():
    hand = "6S,5S,4S,KH,8H,2H,TD,7D,5D,KC,6C,4C,2C"
    count = Count("", dict.fromkeys(hand.split(","), 0) | {"KH": 0.18}, nil=True)
    assert "only the 2 and 8 to guard the king of hearts" in why(
        asked(hand), bid(0, nil=0.5), bid(1, -1), count=count
    )
