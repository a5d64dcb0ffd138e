"""Rules from tournaments' printed sheets, on the pad."""

import json
from pathlib import Path

import pytest

from spades.features.scorepad import editing
from spades.features.scorepad.pad import Hand, Renege
from spades.features.scorepad.storage import decode_pad, encode_pad
from spades.rules import parse_rules
from spades.tables.table import Refusal
from tests.scorepad.test_pad import NAMES, lines, pad_of, scores, shown

CASES = Path(__file__).with_name("house-rules.jsonl").read_text().splitlines()
FIELDS = (
    "table_minimum=11",
    "ten_value=150",
    "blind_set_doubled=true",
    "sets_running_to_lose=2",
    "renege=set",
)
BY_US, BY_THEM, UNPLAYED = Renege(0, 1), Renege(1, 0), (0, 0, 0, 0)


@pytest.mark.parametrize(("line", "field"), list(zip(CASES, FIELDS, strict=True)), ids=FIELDS)
def test_each_case_scores_as_printed_and_as_before_without_its_rule(line, field):
    case = json.loads(line)
    hands = [
        Hand(tuple(it["bids"]), tuple(it["tricks"]), tuple(Renege(**r) for r in it["reneges"]))
        for it in case["scorepad_hands"]
    ]

    def result(rules):
        state = shown(pad := pad_of(rules, *hands))
        return {"scores": scores(pad), "winner": state.winner, "cautions": state.hands[-1].cautions}

    assert result(case["nearest_rules"]) == case["today"]
    right = case["right"]
    if isinstance(right, str):
        right = {"cautions": ["The bids come to 10. Under 11, the hand is dealt again."]}
    assert result(f"{case['nearest_rules']},{field}") == case["today"] | right


@pytest.mark.parametrize(
    ("rules", "bids", "reneges", "after"),
    [
        ("standard", (0, 0, 4, 5), (BY_US,), [-140, 150]),
        ("standard", (3, 3, 3, 4), (BY_US, BY_THEM), [-60, -70]),
        ("standard", (0, 5, 0, 5), (BY_US,), [-200, 100]),
        ("cookout", (3, "blind6", 3, "partner"), (BY_US,), [-60, 120]),
        ("solo", (3, 2, 4, 1), (BY_THEM,), [30, -20, 40, 10]),
    ],
)
def test_a_renege_that_sets_needs_no_tricks(rules, bids, reneges, after):
    pad = pad_of(f"{rules},renege=set", Hand(bids, UNPLAYED, reneges))
    assert scores(pad) == after
    assert lines(pad, reneges[0].by) == [("Reneged: set", after[reneges[0].by])]
    assert shown(pad).sides[0].bags == 0 and decode_pad(encode_pad(pad)) == pad


def test_with_no_bid_to_set_three_tricks_go_across():
    assert scores(pad_of("jokers,renege=set", Hand(None, (8, 5, 0, 0), (BY_US,)))) == [50, 80]
    with pytest.raises(Refusal, match="That makes 0 tricks"):
        pad_of("jokers,renege=set", Hand(None, UNPLAYED, (BY_US,)))


@pytest.mark.parametrize(("rules", "bids"), [("standard", (3, 3, 3, 3)), ("jokers", None)])
def test_the_first_side_to_renege_can_lose_the_game(rules, bids):
    state = shown(pad_of(f"{rules},renege=game", Hand(bids, UNPLAYED, (BY_THEM, BY_US))))
    assert (state.winner, state.ending) == (0, "A renege loses the game.")


def test_a_hand_cut_short_keeps_the_rule_that_cut_it():
    pad = pad_of("renege=set", Hand((3, 3, 3, 3), UNPLAYED, (BY_US,)))
    with pytest.raises(Refusal, match="Hand 1 was played in a way"):
        editing.set_up(pad, parse_rules("standard"), NAMES, 0)


@pytest.mark.parametrize(
    ("renege", "tricks", "reneges", "winner"),
    [
        ("three_tricks", (3, 10, 0, 0), (), 1),
        ("three_tricks", (6, 7, 0, 0), (BY_US,), 1),
        ("set", (3, 10, 0, 0), (BY_THEM,), None),
        ("set", UNPLAYED, (BY_US,), None),
    ],
)
def test_a_renege_is_no_way_round_the_first_hand_minimum(renege, tricks, reneges, winner):
    pad = pad_of(f"first_hand_minimum=4,renege={renege}", Hand((2, 2, 2, 2), tricks, reneges))
    assert shown(pad).winner == winner
    assert winner is None or "fewer than 4 tricks in the first hand" in shown(pad).ending
