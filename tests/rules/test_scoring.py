import pytest

from spades import Rules, score_hand
from spades.rules import winner_after

# One side's: changed rules, bids, tricks, bags before; then its points, and bags after.
CASES = [
    ({}, (2, 3), (2, 3), 0, 50, 0),
    ({}, (2, 3), (5, 0), 0, 50, 0),
    ({}, (2, 3), (3, 4), 0, 52, 2),
    ({}, (2, 3), (2, 2), 3, -50, 3),
    ({}, (2, 3), (3, 4), 7, 52, 9),
    ({}, (2, 3), (3, 4), 8, -48, 0),
    ({}, (2, 3), (4, 4), 9, -47, 0),
    ({}, (3, 3), (5, 5), 0, 64, 4),
    ({}, (5, 5), (5, 5), 0, 100, 0),
    ({}, (0, 4), (0, 4), 0, 140, 0),
    ({}, (0, 4), (0, 3), 0, 60, 0),
    ({}, (0, 4), (2, 4), 0, -60, 0),
    ({}, (0, 4), (1, 3), 0, -140, 0),
    ({}, ("blind", 5), (0, 6), 0, 251, 1),
    ({}, ("blind", 5), (1, 5), 0, -150, 0),
    ({}, (0, 0), (0, 0), 0, 200, 0),
    ({}, (0, 0), (1, 2), 0, -200, 0),
    ({}, (0, 0), (0, 2), 0, 0, 0),
    ({}, (0, 1), (0, 12), 9, 21, 0),
    ({"bag_overflow": "carry"}, (0, 1), (0, 12), 9, -79, 0),
    ({"bag_overflow": "carry"}, (2, 3), (4, 4), 9, -47, 2),
    ({"bag_limit": 5}, (2, 3), (3, 4), 3, 2, 0),
    ({"bag_limit": None}, (2, 3), (4, 4), 9, 53, 12),
    ({"failed_nil": "bags"}, (0, 4), (1, 3), 0, -139, 1),
    ({"failed_nil": "helps"}, (0, 4), (1, 3), 0, -60, 0),
    ({"both_nil": "joint"}, (0, 0), (0, 2), 0, -200, 0),
    ({"nil_value": 50}, ("blind", 4), (0, 4), 0, 140, 0),
    ({"nil_value": None, "blind_nil": "off"}, (0, 4), (1, 3), 0, 40, 0),
    ({"set_penalty": "short"}, (3, 4), (2, 3), 0, -20, 0),
    ({"set_penalty": "zero"}, (3, 4), (2, 3), 0, 0, 0),
    ({"ten_for_200": True}, (5, 5), (5, 6), 0, 201, 1),
    ({"ten_for_200": True}, (5, 5), (5, 4), 0, -100, 0),
    ({}, (8, 7), (7, 6), 0, -150, 0),
    ({"failed_nil": "helps"}, (0, 0), (0, 2), 0, 2, 2),
    ({"both_nil": "joint"}, (0, "blind"), (1, 0), 0, -300, 0),
    ({"nil_value": None, "blind_nil": "off"}, (0, 0), (1, 2), 0, 3, 3),
]


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(("changes", "bids", "tricks", "bags", "points", "bags_after"), CASES)
def test_a_side_scores(side, changes, bids, tricks, bags, points, bags_after):
    all_bids, all_tricks, all_bags = [1] * 4, [0] * 4, [0, 0]
    all_bids[side::2], all_tricks[side::2], all_bags[side] = bids, tricks, bags
    all_tricks[1 - side] = 13 - sum(tricks)
    score = score_hand(Rules(**changes), all_bids, all_tricks, all_bags)[side]
    assert (score.points, score.bags) == (points, bags_after)


def test_both_sides_are_scored_at_once():
    rules = Rules.preset("standard", failed_nil="helps")
    ours, theirs = score_hand(rules, bids=[0, 3, 4, 4], tricks=[1, 4, 3, 5], bags=[0, 8])
    assert (ours.points, ours.bags, theirs.points, theirs.bags) == (-60, 0, -28, 0)


def test_solo_scores_four_sides():
    sides = score_hand(Rules.preset("solo"), [3, 0, 4, 5], [4, 0, 3, 6], [9, 0, 0, 0])
    assert [(side.points, side.bags) for side in sides] == [(-69, 0), (100, 0), (-40, 0), (51, 1)]


def test_a_hand_that_bids_itself_scores_ten_a_trick_and_no_bags():
    sides = score_hand(Rules.preset("jokers"), None, [6, 1, 5, 1], [3, 0])
    assert [(side.points, side.bags) for side in sides] == [(110, 3), (20, 0)]


@pytest.mark.parametrize(
    ("bids", "tricks", "bags", "culprit"),
    [
        ([3, 3, 3], [3, 3, 3, 4], [0, 0], "bids"),
        ([3, 3, 3, 14], [3, 3, 3, 4], [0, 0], "bids"),
        ([3, 3, 3, "nil"], [3, 3, 3, 4], [0, 0], "bids"),
        ([3, 3, 3, None], [3, 3, 3, 4], [0, 0], "bids"),
        ([3, 3, 3, 3], [3, 3, 3, 3], [0, 0], "tricks"),
        ([3, 3, 3, 3], [-1, 7, 3, 4], [0, 0], "tricks"),
        ([3, 3, 3, 3], [3, 3, 3, 4], [0], "bags"),
    ],
)
def test_an_impossible_hand_is_refused_by_name(bids, tricks, bags, culprit):
    with pytest.raises(ValueError, match=f"^{culprit} must"):
        score_hand(Rules(), bids, tricks, bags)


@pytest.mark.parametrize(
    ("changes", "scores", "hand_number", "winner"),
    [
        ({}, (499, 200), 9, None),
        ({}, (500, 200), 9, 0),
        ({}, (510, 520), 9, 1),
        ({}, (510, 510), 9, None),
        ({}, (-900, 20), 60, None),
        ({"target": 250}, (200, 250), 3, 1),
        ({"floor": -200}, (-200, 20), 3, 1),
        ({"floor": -200}, (-199, 20), 3, None),
        ({"floor": -200}, (-200, -200), 3, None),
        ({"hands": 3}, (10, 20), 2, None),
        ({"hands": 3}, (10, 20), 3, 1),
        ({"hands": 3}, (20, 20), 3, None),
        ({"hands": 3}, (30, 20), 4, 0),
        ({"hands": 3, "target": None}, (900, 20), 2, None),
        ({"partnerships": False}, (500, 20, 500, 0), 9, None),
        ({"partnerships": False}, (20, 20, 0, 500), 9, 3),
    ],
)
def test_the_game_ends_only_with_one_side_on_top(changes, scores, hand_number, winner):
    assert winner_after(Rules(**changes), scores, hand_number) == winner


def test_a_boston_wins_whatever_the_scores():
    assert winner_after(Rules(boston=True), (-50, 600), 4, (6, 0, 7, 0)) == 0
    assert winner_after(Rules(), (-50, 600), 4, (6, 0, 7, 0)) == 1
