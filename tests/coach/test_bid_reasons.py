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
    ("tricks", "best", "natural"), [(3.2, 2, 3), (3.2, 3, 4), (2.8, 3, 2), (3.8, 2, 4), (2.1, 4, 2)]
)
def test_a_bid_is_compared_with_the_players_own_count(tricks, best, natural):
    others = (bid(n, -10 * n, 1 - n / 10) for n in range(1, 6) if n != best)
    reason = why(asked(), bid(best, 0, 1 - best / 10, tricks), *others)
    assert reason.startswith(f"Bid {best}, not {natural}. ")


def test_a_review_compares_it_with_the_bid_that_was_made():
    assert why(asked(), bid(2), bid(3, -9, 0.7), bid(5, -60, 0.2), played=5) == (
        "Bid 2, not 5. With 1 ace, no kings and 4 spades you take 3.2 tricks on average. "
        "Your side is set in 10% of the deals tried with 2, and 80% with 5."
    )


def test_a_hint_names_the_card_that_one_more_would_count_on():
    count = Count("", dict.fromkeys(HAND.split(","), 0.1) | {"AS": 1, "QS": 0.8, "8S": 0.45})
    reason = why(asked(), bid(2), bid(3, -9, 0.7), count=count)
    assert "A bid of 3 counts on the 8 of spades, which wins only 45% of the time." in reason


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
            "takes you to 520 rather than 500, against 510 if they make theirs.",
        ),
        (
            {"bids": "4,2", "scores": "440,300"},
            bid(2),
            bid(3, -9, 0.7, win_chance=0.4),
            "Making your side's bids already takes you to 500.",
        ),
        (
            {"bids": "3,nil", "scores": "300,480"},
            bid(2),
            bid(3, -9, 0.7, win_chance=0.4),
            "The other side reaches 580 by making its bids. Neither bid would overtake that",
        ),
        ({"bids": "4,3,4"}, bid(2), bid(3, -9, 0.7), "bring the table's bids to 14, for 13"),
        ({"bids": "nil,4"}, bid(2), bid(3, -9, 0.7), "Your partner bid nil"),
        ({"bids": "2,2,2"}, bid(4), bid(3, -9), "would leave 4 tricks that nobody has bid"),
        ({"bags": "8,0"}, bid(4), bid(3, -9, penalties=(0.3, 0)), "You have 8 bags"),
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
        (LOW.replace("5D,3D", "KD,QD"), "standard", "You hold no diamond below the jack of"),
    ],
)
def test_a_nil_that_fails_is_told_the_card_that_sinks_it(hand, rules, words):
    assert words in why(asked(hand, rules=rules), bid(2), bid(0, -90, nil=0.1), played=0)


def test_two_close_bids_are_said_to_be_close_with_what_each_has_for_it():
    assert why(asked(), bid(2), bid(3, -1, 0.8)) == (
        "Bid 2 or 3: it is too close to call. The higher bid scores more if it is made, but your "
        "side is set in 10% of the deals tried with 2, and 20% with 3."
    )
