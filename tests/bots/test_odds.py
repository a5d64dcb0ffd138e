import pytest
from hypothesis import given, settings

from spades.bots.odds import win_chances
from spades.bots.outlook import outlook
from spades.rules import Position, Rules
from tests.bots.test_advice import AVERAGE
from tests.bots.written import seen
from tests.games import any_rules, seeds


def ours(scores, bags=(0, 0), hand_number=5, sets=(), **rules):
    table = Position(Rules(**rules), scores=scores, bags=bags, sets=sets, hand_number=hand_number)
    return win_chances(table)[0]


@settings(max_examples=60, deadline=None)
@given(any_rules, seeds)
def test_level_sides_have_level_chances_and_a_clear_leader_the_best(rules, seed):
    number = seed % 3
    assert win_chances(Position(rules, hand_number=number)) == pytest.approx(
        [1 / rules.sides] * rules.sides, abs=1e-4
    )
    scores = (90, *[-60] * (rules.sides - 1))
    chances = win_chances(Position(rules, scores=scores, hand_number=number))
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > max(chances[1:])


def test_a_lead_counts_for_more_the_nearer_the_end_is():
    assert 0.5 < ours((100, 0)) < ours((300, 200)) < ours((470, 370)) < 1
    assert ours((100, 0), target=2000) < ours((100, 0)) < ours((100, 0), target=200)
    assert ours((100, 0), target=None, hands=20) < ours((100, 0), target=None, hands=5)
    assert ours((0, -180)) < ours((0, -180), floor=-200)


def test_bags_count_against_a_side():
    assert ours((300, 300), (9, 0)) < ours((300, 300), (5, 0)) < 0.5


@pytest.mark.parametrize("score", [-(10**6), 10**6])
def test_absurd_scores_still_give_chances(score):
    assert ours((score, 0)) == pytest.approx(float(score > 0), abs=0.02)


def test_a_bag_is_priced_by_how_near_its_penalty_is():
    def price(**game):
        return outlook(seen(0, AVERAGE, [], **game), 0).bag_costs[0]

    assert price() == 10
    assert price(scores=[470, 470]) < 10 < price(scores=[470, 470], bags=[8, 0])
    assert price(rules="bag_limit=none") == 0
