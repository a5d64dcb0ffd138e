from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from spades.bots.choose import choose
from spades.bots.kernel.game.position import TRUMPS, suit_cards
from spades.bots.kernel.game.translate import to_bits
from spades.bots.knowledge import Knowledge
from spades.bots.search import analyse
from spades.bots.winners import winners
from spades.rules import PRESETS, SUITS, Bid, Pass, Play, Rules
from tests.bots.test_advice import AVERAGE, eight_or_three
from tests.bots.written import one_hand, seen
from tests.games import any_rules, seeds

pytestmark = pytest.mark.slow


def bold(view, seed):
    """Random, and so blind half the time."""
    return Random(seed).choice(view.legal_moves)


def nil_first(view, seed):
    if view.legal_bids and view.hand:
        return Bid(view.seat, 0 if view.bids == (None,) * 4 else 3)
    return view.legal_moves[0]


def turns(rules, seed, player=bold, **start):
    for game in one_hand(rules, seed, player, **start):
        if game.turn is not None:
            yield game, game.view(game.turn)


@settings(max_examples=25, deadline=None)
@given(any_rules, seeds)
def test_both_levels_answer_legally_under_any_rules_whatever_the_others_do(rules, seed):
    random = Random(seed)
    start = {
        "scores": tuple(random.randrange(-300, 600) for _ in range(rules.sides)),
        "bags": tuple(random.randrange(rules.bag_limit or 30) for _ in range(rules.sides)),
        "hand_number": random.randrange(4),
    }
    for _, view in turns(rules, seed, **start):
        for level in ("strong", "expert"):
            view.check(choose(level, view, seed, effort=0.01))


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_the_lowest_club_is_played_even_from_a_run_of_winners(level):
    hand = "KC AC 2D 3D 4D 5D 2H 3H 4H 5H 2S 3S 4S"
    view = seen(1, hand, [3, 3, 3, 3], "2C", "first_trick=lowest_clubs", club_leader=0)
    assert choose(level, view, 0) == analyse(view, 0, 2).best.moves[0] == Play(1, "KC")


@pytest.mark.parametrize("preset", PRESETS)
def test_sampled_deals_fit_all_that_the_seat_knows(preset):
    rules = Rules.preset(preset)
    behind = (0, 200, 200, 200)[: rules.sides]
    for seed in range(4):
        for game, view in turns(rules, seed, scores=behind):
            deals, weights = Knowledge(view, seed).sample(4)
            # Of two players, each has its discards in the seat opposite.
            piles = [*game.held, *(game.view(seat).discards for seat in rules.seats), ()]
            real = [to_bits(rules.pack, pile) for pile in piles[:4]]
            assert (weights > 0).all()
            for hands in deals["hands"].tolist():
                assert sum(hands) == hands[0] | hands[1] | hands[2] | hands[3]
                assert sum(hands) == sum(real) or view.offered
                assert view.hand is None or hands[view.seat] == real[view.seat]
                passed = to_bits(rules.pack, (*view.passed, *view.discards)) & real[view.seat ^ 2]
                assert hands[view.seat ^ 2] & passed == passed
                for seat, hand in enumerate(hands[: rules.players]):
                    assert hand.bit_count() == real[seat].bit_count() or view.must_pass
                    assert not any(hand & suit_cards(SUITS.index(s)) for s in view.voids[seat])
                    if preset == "mirror" and view.bids[seat] is not None:
                        assert (hand & TRUMPS).bit_count() == (real[seat] & TRUMPS).bit_count()


@pytest.mark.parametrize("plays", ["", "2D 3D 4D 5D"])
def test_the_bids_say_who_holds_the_ace_of_spades(plays):
    hand = AVERAGE.replace("3D", "6D")
    view = seen(0, hand, [3, 6, 0, 2])
    if plays:
        view = seen(0, hand.replace("KD ", ""), [3, 6, 0, 2], "KD 3D 4D 5D")
    deals, weights = Knowledge(view, 1).sample(400)
    ace = to_bits(view.rules.pack, ["AS"])
    _, six, nil, two = np.average(deals["hands"] & ace > 0, axis=0, weights=weights)
    assert six > 2 * two > nil < 0.06


def test_bids_that_no_deal_explains_still_get_a_legal_answer():
    view = replace(seen(3, AVERAGE, [3, 3, 3], rules="mirror"), bids=(9, 9, 9, 4))
    view = replace(view, dealer=2)
    view.check(choose("expert", view, 0))


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_permuting_the_hidden_cards_changes_no_choice_and_nor_does_asking_again(level):
    random = Random(0)
    for game, view in turns(Rules(), 2):
        others = [seat for seat in range(4) if seat != view.seat]
        hidden = [card for seat in others for card in game.held[seat]]
        random.shuffle(hidden)
        held = [
            tuple(hidden.pop() for _ in cards) if seat in others else cards
            for seat, cards in enumerate(game.held)
        ]
        permuted = replace(game, held=tuple(held), deal=None).view(view.seat)
        assert choose(level, permuted, 9, 0.2) == choose(level, view, 9, 0.2)


def test_an_analysis_covers_every_legal_move_once():
    phases = set()
    for seed in range(3):
        for _, view in turns(Rules(blind_exchange=2), seed):
            analysis = analyse(view, seed, samples=2)
            moves = [move for choice in analysis.choices for move in choice.moves]
            assert sorted(map(repr, moves)) == sorted(map(repr, view.legal_moves))
            assert analysis.best.value == max(c.value for c in analysis.choices if not c.proof)
            assert analysis.best.win_error == analysis.best.points_error == 0
            assert sum(analysis.best.own_tricks) == pytest.approx(1)
            phases.add(view.phase)
    assert phases == {"bidding", "passing", "playing"}


def test_an_analysis_of_a_certain_ending_gives_its_real_score():
    analysis = analyse(eight_or_three([3, 4, 3, 3], scores=[445, 400], bags=[9, 0]), 0, 20)
    duck, take = analysis.of(Play(2, "3S")), analysis.of(Play(2, "8S"))
    assert analysis.best is duck
    assert (duck.win_chance, duck.score, *duck.contracts_made) == pytest.approx((1, -10, 1, 1))
    assert (take.score, take.points) == pytest.approx((61 - 100 + 70, 61 - 10 + 70))
    assert (*take.contracts_made, *take.penalties, *take.bags) == pytest.approx((1, 0) * 3)


def test_the_stated_error_is_the_spread_from_seed_to_seed():
    analyses = [analyse(seen(3, AVERAGE, [3, 3, 3]), seed, 40) for seed in range(25)]
    gaps = [(it.best, it.of(Bid(3, 0))) for it in analyses]
    spread = np.std([best.points - nil.points for best, nil in gaps], ddof=1)
    assert 0.6 < spread / np.mean([nil.points_error for _, nil in gaps]) < 1.6


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_neither_the_stock_nor_the_others_discards_change_a_choice_for_two(level):
    rules, random = Rules.preset("two"), Random(0)
    for game, view in turns(rules, 5):
        hidden = [card for card in game.deal.stock if card in view.unseen]
        places = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
        stock = tuple(places.get(card, card) for card in game.deal.stock)
        held = tuple(tuple(places.get(card, card) for card in cards) for cards in game.held)
        permuted = replace(game, held=held, deal=replace(game.deal, stock=stock)).view(view.seat)
        assert choose(level, permuted, 9, 0.1) == choose(level, view, 9, 0.1)


@pytest.mark.parametrize("preset", ["two", "three"])
def test_at_a_small_table_each_sampled_deal_gives_every_seat_its_share(preset):
    rules = Rules.preset(preset)
    for game, view in turns(rules, 1):
        piles = [game.view(seat).discards for seat in rules.seats if rules.has_draw]
        real = [to_bits(rules.pack, cards) for cards in (*game.held, *piles)]
        for hands in Knowledge(view, 1).sample(4)[0]["hands"][:, : len(real)].tolist():
            assert [hand.bit_count() for hand in hands] == [hand.bit_count() for hand in real]
            assert sum(hands).bit_count() == sum(real).bit_count()
            own = slice(view.seat, None, rules.players)
            assert view.hand is None or hands[own] == real[own]
            for seat in rules.seats:
                assert not any(hands[seat] & suit_cards(SUITS.index(s)) for s in view.voids[seat])


def test_a_long_pass_is_judged_even_if_no_bot_would_have_tried_it():
    rules = Rules(nil_exchange=4)
    view = next(view for _, view in turns(rules, 0, nil_first) if view.must_pass)
    odd = Pass(view.seat, view.hand[:4])
    analysis = analyse(view, 0, samples=2, including=odd)
    assert analysis.of(odd) and len(analysis.choices) <= 71


def test_every_bid_under_the_table_minimum_is_the_same_new_deal():
    strong = "AC KC 4C AD 3D AH 2H AS KS QS 8S 5S 3S"
    weak = "3C 5C 7C 9C JC 4D 6D 8D 3H 5H 8H TH QS"
    good, poor = (seen(3, it, [2, 2, 5], rules="table_minimum=12") for it in (strong, weak))
    analysis = analyse(poor, 0, 100)
    assert len({analysis.of(Bid(3, bid)).points for bid in (0, 1, 2)}) == 1
    assert poor.throws_in(analysis.best.moves[0].bid)
    assert not good.throws_in(choose("expert", good, 0).bid)


def test_a_hand_is_counted_only_on_the_deals_that_are_not_thrown_in():
    view = seen(0, "AC 7C 4C KD 8D 3D 9H 6H 2H AS 8S 5S 3S", [], rules="table_minimum=12")
    counted = winners(view, 2, 0, 60)
    assert (counted.chances["AS"], counted.received) == pytest.approx((1, 0))
