"""The kernel is a second copy of the rules. These tests hold it to the first."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from spades.bots.odds import UNDECIDED, after_hand
from spades.kernel.game import position as kernel
from spades.kernel.game.translate import bit_of, start_of_hand, to_bits, to_cards
from spades.kernel.playouts import BAGS, MADE, score_hands
from spades.kernel.scratch import new_scratch, random_card
from spades.kernel.selfplay.hands import deal, random_playouts
from spades.rules import PRESETS, SUITS, Bid, Deal, Game, Look, Pass, Play, Rules, tricks_bid
from tests.games import any_rules, seeded_deal, seeds

DECKS = ["ace_high", "joker_joker_ace", "joker_joker_deuce", "joker_joker_deuce_deuce"]


def likely_move(view, random):
    """Bids stay low, so that contracts and nils are made as well as missed."""
    moves = view.legal_moves
    if view.hand is None:
        return moves[0] if random.random() < 0.85 else moves[-1]
    return random.choice(moves[:7] if view.phase == "bidding" else moves)


def play_side_by_side(rules, seed):
    random, deck = Random(seed), rules.pack
    before = Game(
        rules,
        dealer=seed % 4,
        hand_number=random.randint(1, 3),
        scores=tuple(random.randrange(-250, 500, 10) for _ in range(rules.sides)),
        bags=tuple(random.randrange(rules.bag_limit or 20) for _ in range(rules.sides)),
    )
    game = before.apply(seeded_deal(rules, random))
    hands = start_of_hand(rules, game.dealer, no_bids=game.bids_itself)
    position = hands[0]
    while game.turn is not None:
        view = game.view(game.turn)
        move = likely_move(view, random)
        if isinstance(move, Look | Pass) or not game.plays:
            position["hands"] = [to_bits(deck, held) for held in game.held]
        if isinstance(move, Bid):
            assert position["turn"] == game.turn
            if view.hand is not None:
                assert kernel.legal_bids(position) == sum(1 << bid for bid in view.legal_bids)
            position["blind"][move.seat] = move.bid == "blind"
            kernel.make_bid(position, tricks_bid(move.bid))
        elif isinstance(move, Play):
            assert position["turn"] == game.turn
            assert to_cards(deck, kernel.legal_cards(position)) == view.legal_cards
            kernel.play_card(position, bit_of(deck)[move.card])
        game = game.apply(move)
        assert tuple(position["tricks"]) == game.tricks_won
        voids = [sum(1 << SUITS.index(suit) for suit in suits) for suits in game.voids]
        assert list(position["voids"]) == voids

    results = np.zeros((1, rules.sides, 4), np.int64)
    score_hands(hands, results)
    sides = game.history[-1].sides
    assert list(results[0, :, BAGS]) == [side.new_bags for side in sides]
    assert list(results[0, :, MADE]) == [side.made for side in sides]
    after = after_hand(
        rules, np.array(before.scores), np.array(before.bags), before.hand_number, results
    )
    assert tuple(after.scores[0]) == game.scores
    assert tuple(after.bags[0]) == game.bags
    assert after.winners[0] == (UNDECIDED if game.winner is None else game.winner)


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_and_deck_plays_and_scores_as_the_rules_do(preset, deck):
    for seed in range(8):
        play_side_by_side(Rules.preset(preset, deck=deck), 100 * DECKS.index(deck) + seed)


@settings(max_examples=250, deadline=None)
@given(any_rules, seeds)
def test_any_mix_of_rules_plays_and_scores_as_the_rules_do(rules, seed):
    play_side_by_side(rules, seed)


def test_a_boston_wins_the_game_from_behind():
    rules = Rules.preset("jokers")
    hands = start_of_hand(rules, 0)
    hands["bids"], hands["tricks"] = [4, 3, 2, 3], [9, 0, 4, 0]
    results = np.zeros((1, 2, 4), np.int64)
    score_hands(hands, results)
    assert after_hand(rules, np.array([0, 340]), np.array([0, 0]), 5, results).winners[0] == 0


def test_cards_are_one_choice_unless_a_card_that_could_win_lies_between_them():
    rules = Rules()
    deck, position = rules.pack, start_of_hand(rules, 3, no_bids=True)[0]
    position["hands"][2] = to_bits(deck, ["3H", "5H", "6H", "8H", "TH", "2C"])
    for card in ("9H", "4H"):
        kernel.play_card(position, bit_of(deck)[card])
    # The 4 has lost the trick and divides nothing; the 7 is still out; the 9 is winning.
    assert to_cards(deck, kernel.distinct_cards(position)) == ("3H", "8H", "TH")


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("lead_spades", ["broken", "anytime"])
def test_a_random_playout_takes_the_tricks_that_the_rules_give(deck, lead_spades):
    rules = Rules(deck=deck, lead_spades=lead_spades, first_hand_bids_itself=True)
    for seed in range(25):
        start, ends = start_of_hand(rules, seed % 4, no_bids=True), np.zeros(1, kernel.POSITION)
        random_playouts(start, ends, new_scratch(seed), 1)
        position, same_draws = ends[0], new_scratch(seed)
        deal(start[0], same_draws)
        hands = Deal(tuple(to_cards(rules.pack, held) for held in start[0]["hands"]))
        game = Game(rules, dealer=seed % 4).apply(hands)
        while game.turn is not None:
            legal = to_bits(rules.pack, game.view(game.turn).legal_cards)
            (card,) = to_cards(rules.pack, 1 << random_card(same_draws, legal))
            game = game.apply(Play(game.turn, card))
        assert tuple(position["tricks"]) == game.tricks_won
