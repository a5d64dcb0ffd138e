"""On a clock that only sampled deals move, so nothing here depends on this machine's speed."""

from random import Random

import pytest

from spades import Game, Rules
from spades.bots.choose import decide
from spades.bots.knowledge import Knowledge
from spades.bots.time_limit import TimeLimit
from tests.games import seeded_deal


@pytest.fixture
def clock(monkeypatch):
    sample, dealt = Knowledge.sample, []
    monkeypatch.setattr(Knowledge, "sample", lambda it, n, *_: dealt.append(n) or sample(it, n))
    return lambda: sum(dealt)


@pytest.mark.slow
def test_a_search_stops_in_time_and_says_so_only_if_it_did_less(clock):
    game, hurried = Game(Rules()).apply(seeded_deal(Rules(), Random(1))), 0
    for seed in range(24):
        view, began = game.view(game.turn), clock()
        full = decide("expert", view, seed)
        needed, began = clock() - began, clock()
        limited = decide("expert", view, seed, limit=TimeLimit(100, clock))
        assert clock() - began <= 100
        assert full.weaker is None
        if limited.weaker == "hurried":
            hurried += 1
            assert clock() - began < needed
            view.check(limited.move)
        else:
            assert (limited, clock() - began) == (full, needed)
        game = game.apply(full.move)
    assert 0 < hurried < 24


def test_with_no_time_at_all_one_batch_is_still_tried():
    now = [0]
    limit = TimeLimit(0, lambda: now[0])
    assert limit.allows(24) and not limit.cut_short
    now[0] += 1
    assert not limit.allows(24) and limit.cut_short
