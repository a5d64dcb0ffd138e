"""How a nil and a contract stand in mid-hand."""

import pytest

from spades import Rules
from spades.tables.present.play import public_fields
from tests.games import bid, dealt, play

HANDS = "AC 2D", "2C 3D", "3C 4D", "4C AD"
TO_NORTH = "AC 2C 3C 4C"


@pytest.mark.parametrize(("both_nil", "south"), [("separate", "alive"), ("joint", "failed")])
def test_a_joint_nil_is_lost_with_its_partners_and_is_shown_so(both_nil, south):
    game = bid(dealt(Rules(both_nil=both_nil), *HANDS), 0, 3, 0, 3)
    assert [game.nil_state(seat) for seat in range(4)] == ["alive", None, "alive", None]
    game = play(game, TO_NORTH)
    expected = ["failed", None, south, None]
    assert [game.nil_state(seat) for seat in range(4)] == expected
    assert [seat.nil for seat in public_fields(game.public)["seats"]] == expected


@pytest.mark.parametrize(
    ("bids", "before", "after"),
    [
        ((1, 6, 0, 7), ["open", "open"], ["made", "set"]),
        ((0, 7, 13, 7), ["open", "set"], ["set", "set"]),
        ((0, 6, 0, 6), ["made", "open"], ["made", "open"]),
    ],
)
def test_a_contract_is_open_until_it_is_made_or_out_of_reach(bids, before, after):
    game = bid(dealt(Rules(), *HANDS), *bids)
    assert [game.contract_state(side) for side in (0, 1)] == before
    assert [play(game, TO_NORTH).contract_state(side) for side in (0, 1)] == after


def test_no_contract_is_made_while_the_bidding_goes_on():
    assert bid(dealt(Rules(), *HANDS), 0).contract_state(0) == "open"
