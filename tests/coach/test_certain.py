"""The coach follows what is certain, and says "certain" of nothing else."""

import re
from itertools import islice

import pytest

from benchmarks.coach.hints import disagreements, positions
from spades.coach import hints
from spades.coach.judge import judge
from spades.coach.reasons import explain, rival_of
from spades.lab.arena.protocol import read_answer
from spades.lab.arena.requests import read_request
from spades.rules import Bid, Card, Play
from tests.bots.test_positions import POSITIONS

pytestmark = pytest.mark.slow

NAMED = {position["name"]: position for position in POSITIONS}


def view_of(name):
    return read_request(NAMED[name]["request"])[0]


@pytest.mark.parametrize(
    "name", ["declines-game-1", "declines-game-3", "wont-cut-covering-nil", "spares-tenth-bag"]
)
def test_a_hint_never_passes_up_a_certainty(name):
    view = view_of(name)
    right = [read_answer(answer, view).card for answer in NAMED[name]["right"]]
    for seed in range(3):
        advice = hints.hint(view, seed)
        assert advice.choices[0].cards[0] in right
        assert list(disagreements(view, advice)) == []


def test_the_reason_gives_the_certainty():
    view = view_of("declines-game-1")
    assert "queen of spades is certain to win the game" in judge(view, Play(0, Card("JH"))).reason
    view = view_of("wont-cut-covering-nil")
    assert "it is never riskier" in judge(view, Play(3, Card("TD"))).reason
    assert hints.study(view_of("underbids-top-spades"), 0).of(Bid(2, 2)).proof.kind == "spades"


def test_nothing_is_called_certain_without_a_proof(monkeypatch):
    monkeypatch.setattr(hints, "BUDGET", 200)
    monkeypatch.setattr(hints, "FIRST_BUDGET", 100)
    for view in islice(positions(3), 60):
        analysis = hints.study(view, 0)
        assert analysis.best.proof is None
        if re.search("certain|never", explain(view, analysis)):
            assert rival_of(view, analysis).proof
