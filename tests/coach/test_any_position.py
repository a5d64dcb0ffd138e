"""What must hold of a reason in any position, whatever figures the search comes up with."""

import re
from functools import partial
from random import Random

import pytest

from spades.bots.choose import choose
from spades.bots.search import Analysis, Evaluation
from spades.coach.clues import clue
from spades.coach.move_names import LONGEST
from spades.coach.reasons import explain
from spades.coach.results import Count
from spades.coach.stakes import Difference
from spades.rules import PRESETS, Bid, Rules, is_nil, score_hand, tricks_bid
from spades.rules.text import the
from tests.bots.written import one_hand


def made_up(view, move, random, is_best):
    rules, sides = view.rules, range(view.rules.sides)
    bids = [
        move.bid if isinstance(move, Bid) and s == move.seat else view.bids[s] for s in rules.seats
    ]
    own = [0.0] * (rules.tricks_a_hand + 1)
    own[random.randrange(7)] = 1.0

    def chance(side):
        return random.random() if view.contract_state(side) == "open" else 1.0

    points = 0 if is_best else random.choice([-40, -8, -1, 6])
    return Evaluation(
        moves=(move,),
        value=0,
        win_chance=0.5 if is_best else random.choice([0.5, 0.49, 0.3]),
        win_error=0.005,
        points=points,
        points_error=random.choice([1, 9]),
        score=points,
        score_error=1,
        contracts_made=tuple(map(chance, sides)),
        bags=tuple(random.random() for _ in sides),
        penalties=tuple(random.choice([0, random.random()]) for _ in sides),
        nils_made=tuple(random.random() if is_nil(rules, bid) else None for bid in bids),
        own_tricks=tuple(own),
    )


def reasons(rules, seed):
    random = Random(seed)
    scores = tuple(rules.target - random.choice([10, 50, 90, 240]) for _ in range(rules.sides))
    *games, _ = one_hand(rules, seed, partial(choose, "casual"), scores=scores)
    for view in (game.view(game.turn) for game in games):
        if len(view.legal_moves) == 1:
            continue
        for _ in range(12 if view.phase == "bidding" else 1):
            moves = random.sample(view.legal_moves, min(len(view.legal_moves), 3))
            analysis = Analysis(tuple(made_up(view, m, random, m is moves[0]) for m in moves))
            count = Count("", {card: random.random() for card in view.hand or ()})
            played = random.choice([None, *moves])
            yield view, moves[0], explain(view, analysis, played, None if played else count)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_reason_is_whole_names_no_unseen_card_and_adds_the_score_up_as_the_rules_do(preset):
    rules = Rules.preset(preset)
    for view, best, reason in (each for seed in range(3) for each in reasons(rules, seed)):
        assert re.fullmatch(r"[A-Z].*\.", reason) and not re.search(r"None|  |\.\.", reason)
        assert "scores better" not in reason
        assert len(reason) <= LONGEST, reason
        assert not [card for card in view.unseen if the(card) in reason.lower()]
        if total := re.search(r"takes you to (\d+)", reason):
            assert int(total[1]) == made_exactly(view, best) >= rules.target


@pytest.mark.parametrize("seed", range(4))
def test_no_clue_could_be_given_for_either_of_two_cards(seed):
    *games, _ = one_hand(Rules(), seed, partial(choose, "casual"))
    random, given = Random(seed), 0
    for view in (game.view(game.turn) for game in games):
        stakes = [("contract", 0), ("bags", 0), ("their_nil", (view.seat + 1) % 4)]
        stakes += [("their_nil", (view.seat + 3) % 4), ("partner_nil", (view.seat + 2) % 4)]
        for stake in stakes * 3 if len(view.legal_cards) > 1 else []:
            cards, difference = random.sample(view.legal_cards, 2), Difference(*stake, 1, 0)
            one, other = (pattern(view, difference, *pair) for pair in (cards, cards[::-1]))
            given += bool(one)
            assert not one or one != other, (view.hand, view.trick, cards)
    assert given > 100


def pattern(view, difference, better, worse):
    words = (clue(view, difference, better, worse) or "").lower()
    words = words.replace(the(better), "this").replace(the(worse), "that")
    return re.sub(r"(club|diamond|heart|spade)s?|\d+", "", words)


def made_exactly(view, best):
    rules, side = view.rules, view.rules.side_of(view.seat)
    bids = [1 if bid is None else bid for bid in view.bids]
    if isinstance(best, Bid):
        bids[view.seat] = best.bid
    tricks = [tricks_bid(bid) * (rules.side_of(seat) == side) for seat, bid in enumerate(bids)]
    tricks[rules.next_seat(view.seat)] += rules.tricks_a_hand - sum(tricks)
    return view.scores[side] + score_hand(rules, bids, tricks)[side].points
