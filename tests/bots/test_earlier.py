"""A bot learns from the score sheet how its partner bids."""

import re
from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.partner import views
from spades.bots.choose import choose, decide
from spades.lab.arena.possible import BadRequest
from spades.lab.arena.protocol import write_request
from spades.lab.arena.requests import read_request
from spades.rules import Game, Rules
from spades.rules.view import EarlierHand
from tests.bots.test_advice import AVERAGE
from tests.bots.written import one_hand, seen

A_HAND = {"bids": [3, 3, 3, 3], "tricks": [3, 3, 3, 4]}


@pytest.fixture(scope="module")
def bidders():
    """Beside a partner who has bid a number or has yet to bid."""
    bidding = (view for view in views("casual", 5) if view.phase == "bidding")
    return list(islice((view for view in bidding if view.bids[view.seat ^ 2] != 0), 24))


def after(view, partners, seat_of=2):
    """Hands in which the seat so many places on bid and took these."""

    def hand(bid, tricks):
        bids, taken = [3] * 4, [3] * 4
        bids[(view.seat + seat_of) % 4], taken[(view.seat + seat_of) % 4] = bid, tricks
        taken[(view.seat + 3) % 4] += 13 - sum(taken)
        return EarlierHand(tuple(bids), tuple(taken))

    return replace(view, earlier=tuple(hand(*each) for each in partners))


def change(level, bidders, *sheet):
    """In tricks a bid."""
    bids = [[choose(level, it, 0, 0.3).bid for it in (after(v, *sheet), v)] for v in bidders]
    return sum(new - old for new, old in bids) / len(bids)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["strong", "expert"])
def test_it_makes_up_for_a_partner_who_bids_too_many_or_too_few(level, bidders):
    assert change(level, bidders, [(4, 3), (5, 3)] * 3) < -0.3
    assert change(level, bidders, [(2, 4), (1, 3)] * 3) > 0.3
    assert abs(change(level, bidders, [(3, 3), (3, 4)] * 3)) < 0.15


@pytest.mark.slow
def test_it_does_not_fight_a_partner_who_has_changed_nor_blame_one_for_others_bids(bidders):
    before, since = [(5, 3)] * 10, [(3, 4), (3, 3), (2, 3)] * 2
    assert change("strong", bidders, before) < -0.5
    assert abs(change("strong", bidders, before + since)) < 0.15
    assert abs(change("strong", bidders, [(6, 3)] * 6, 1)) < 0.15
    assert change("strong", bidders, [(0, 4), ("blind", 5)] * 3) == 0


@pytest.mark.slow
@pytest.mark.parametrize("level", ["strong", "expert"])
def test_it_says_so_with_the_sheets_own_figures(level, bidders):
    said = set()
    for view in bidders:
        move, remark, _ = decide(level, after(view, [(5, 3), (0, 0), (4, 3), (5, 3)]), 0, 0.3)
        said.add(remark)
        assert decide(level, view, 0, 0.3).remark is None
        assert not remark or move.bid == choose("strong", view, 0).bid - 1
    assert said == {None, "Over 3 earlier hands you bid 14 and took 9, so I bid one fewer."}


def test_a_request_carries_the_games_finished_hands():
    rules = Rules(blind_nil="off")
    *_, game = one_hand(rules, 1, lambda view, seed: choose("casual", view, seed))
    assert "earlier" not in write_request(Game(rules).apply(game.deal).view(1), 0)
    later = game.apply(game.deal)
    request = write_request(view := later.view(later.turn), 0)
    assert request["earlier"] == [{"bids": list(game.bids), "tricks": list(game.tricks_won)}]
    assert read_request(request)[0] == view


@pytest.mark.parametrize(
    ("earlier", "words"),
    [
        (A_HAND, "earlier cannot be"),
        ([A_HAND, 7], "earlier[1] cannot be 7"),
        ([{"bids": [3, 3, 3, 3]}], "earlier[0] cannot be"),
        ([A_HAND | {"bids": [3, 3, 3]}], "earlier[0].bids cannot be [3, 3, 3]"),
        ([A_HAND | {"bids": [3, 3, 3, 14]}], "earlier[0].bids cannot be 14"),
        ([A_HAND, A_HAND | {"tricks": [3, 3, 3, 3]}], "earlier[1].tricks cannot be [3, 3, 3, 3]"),
    ],
)
def test_a_wrong_earlier_hand_is_named(earlier, words):
    with pytest.raises(BadRequest, match=re.escape(words)):
        seen(0, AVERAGE, [], earlier=earlier)
