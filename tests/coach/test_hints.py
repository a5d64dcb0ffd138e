"""A hint's sentence, its list of choices and its chart tell one story."""

import re
from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.coach.hints import disagreements, positions
from spades.bots.search import Analysis
from spades.coach import hints
from spades.coach.choices import list_choices
from spades.rules import Bid
from tests.bots.written import seen
from tests.coach.test_judge import AVERAGE, NIL_HAND
from tests.coach.test_reasons import choice

BIDDING = seen(0, AVERAGE, [])
TAKES_2 = (0, 0, 1) + (0,) * 11


def bid(number, behind=0.0, error=1.0, **more):
    evaluation = choice("AC", points=-behind, points_error=error, **more)
    return replace(evaluation, moves=(Bid(0, number),))


@pytest.fixture
def hint_from(monkeypatch):
    """The hint for a bid of 3 that the search puts ahead of these."""

    def hint(*others):
        monkeypatch.setattr(
            hints, "study", lambda *_: Analysis((bid(3, own_tricks=TAKES_2), *others))
        )
        monkeypatch.setattr(hints, "_count", lambda *_: None)
        advice = hints.hint(BIDDING, 0)
        assert list(disagreements(BIDDING, advice)) == []
        return advice.reason, [(each.bid, each.remark) for each in advice.choices[1:]]

    return hint


@pytest.mark.parametrize(
    ("behind", "error", "words", "remark"),
    [
        (4, 1, "little in it", "−4 pts"),
        (21, 8, "Bid 3, not 2.", "−21 pts"),
        (21, 15, "Probably bid 3, not 2.", "maybe −21 pts"),
        (8, 6, "too close to call", "maybe −8 pts"),
        (3, 2, "too close to call", "close call"),
        (0, 0, "no difference", "the same"),
    ],
)
def test_the_sentence_and_the_list_share_one_judgement(hint_from, behind, error, words, remark):
    reason, listed = hint_from(bid(2, behind, error))
    assert words in reason
    assert listed == [(2, remark)]


def test_the_choice_that_the_sentence_names_is_shown_however_many_come_before_it(hint_from):
    reason, listed = hint_from(*(bid(n, 1, 3) for n in (4, 5, 6, 7)), bid(2, 30))
    assert "not 2." in reason
    assert listed == [(4, "close call"), (5, "close call"), (2, "−30 pts")]


def test_choices_are_in_the_order_of_the_figure_shown(hint_from):
    _, listed = hint_from(bid(4, 30), bid(2, 9, win_chance=0.49), bid(5, 2, 3, win_chance=0.489))
    assert listed == [(5, "close call"), (2, "−9 pts"), (4, "−30 pts")]
    _, listed = hint_from(bid(4, 30, win_chance=0.4), bid(2, -10, win_chance=0.2))
    assert listed == [(4, "−10.0% to win"), (2, "−30.0% to win")]


def test_a_list_has_one_unit(hint_from):
    _, listed = hint_from(bid(4, 22), bid(2, -10, win_chance=0.4))
    assert listed == [(4, "as likely to win"), (2, "−10.0% to win")]


def test_a_reviews_list_has_one_unit_and_a_mistakes_has_a_reason_for_each_choice():
    best, played = bid(3, own_tricks=TAKES_2), bid(4, 22, contracts_made=(0.5, 0.8))
    far = bid(6, -3, win_chance=0.4)
    analysis = Analysis((best, bid(2, 9), bid(1, 15), played, far))
    _, *listed = list_choices(BIDDING, analysis, played)
    assert [each.remark for each in listed] == [
        "−9 pts",
        "−15 pts",
        "−22 pts",
        "less likely to win",
    ]
    assert all(each.reason.startswith(f"Bid 3, not {each.bid}.") for each in listed)
    assert not any(each.reason for each in list_choices(BIDDING, analysis, best))


@pytest.mark.slow
def test_the_chart_is_for_the_bid_advised():
    advice = hints.hint(seen(2, NIL_HAND, [5, 3]), 1)
    said = int(re.match(r"Bid nil, not .* Nil is made (\d+)%", advice.reason)[1])
    assert 100 * advice.trick_chances[0] == pytest.approx(said, abs=1)
    assert hints.hint(seen(0, None, []), 1).trick_chances is None


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "who"), [("", "Your side takes"), ("solo,", "You take")])
def test_in_a_hand_that_bids_itself_the_aim_is_tricks(rules, who):
    view = seen(3, AVERAGE, [], "QD 2D 4D", f"{rules}first_hand_bids_itself=true", hand_number=1)
    reason = hints.hint(view, 1).reason
    assert reason.startswith("Take the trick with the king of diamonds, not ")
    found = re.search(rf"{who} ([0-9.]+) tricks on average, against ([0-9.]*[0-9])", reason)
    ours, theirs = map(float, found.groups())
    assert 0.1 < ours - theirs < 1.5
    if rules:
        chances = hints.study(view, 1).best.own_tricks
        assert ours == pytest.approx(sum(n * each for n, each in enumerate(chances)), abs=0.051)


@pytest.mark.slow
def test_real_hints_agree_with_themselves_even_on_few_deals(monkeypatch):
    monkeypatch.setattr(hints, "BUDGET", 500)
    monkeypatch.setattr(hints, "FIRST_BUDGET", 100)
    for view in islice(positions(1), 60):
        advice = hints.hint(view, 1)
        assert list(disagreements(view, advice)) == [], advice
        assert "None" not in advice.reason
