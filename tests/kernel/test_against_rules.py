"""The kernel is a second copy of the rules. These tests hold it to the first."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from spades.bots import minimum
from spades.bots.kernel.game import position as kernel
from spades.bots.kernel.game.bidding import bids_fall_short, legal_bids, make_bid, stretched
from spades.bots.kernel.game.deal import DISCARD, KEEP, deal, draw, find_leader
from spades.bots.kernel.game.passing import passes_first
from spades.bots.kernel.game.translate import bit_of, start_of_hand, to_bits, to_cards
from spades.bots.kernel.playouts import BAGS, MADE, score_hands
from spades.bots.kernel.scratch import new_scratch, random_card
from spades.bots.kernel.selfplay.hands import random_playouts
from spades.bots.knowledge import bid_number
from spades.bots.odds import UNDECIDED, after_hand, standings_of
from spades.rules import (
    PRESETS,
    SUITS,
    Bid,
    Deal,
    Discard,
    Game,
    Keep,
    Pass,
    Play,
    Rules,
    ThrowIn,
    parse_rules,
)
from tests.games import any_rules, seeded_deal, seeds

pytestmark = pytest.mark.slow

DECKS = ["ace_high", "joker_joker_ace", "joker_joker_deuce", "joker_joker_deuce_deuce"]


def likely_move(view, random):
    """Bids stay low, so that contracts and nils are made as well as missed."""
    moves = [move for move in view.legal_moves if not isinstance(move, ThrowIn)]
    if view.hand is None:
        return moves[0] if random.random() < 0.8 else random.choice(moves[:3])
    return random.choice(moves[:7] if view.phase == "bidding" else moves)


def play_side_by_side(rules, seed):
    random, deck, players = Random(seed), rules.pack, rules.players
    before = Game(
        rules,
        dealer=seed % players,
        hand_number=random.randint(1, 3),
        scores=tuple(random.randrange(-250, 500, 10) for _ in range(rules.sides)),
        bags=tuple(random.randrange(rules.bag_limit or 20) for _ in range(rules.sides)),
        sets=tuple(random.randrange(rules.sets_to_lose or 1) for _ in range(rules.sides)),
        sets_running=random.choices(range(rules.sets_running_to_lose or 1), k=rules.sides),
    )
    game = before.apply(seeded_deal(rules, random))
    hands = start_of_hand(rules, game.dealer, no_bids=game.bids_itself)
    position = hands[0]
    while game.turn is not None:
        view = game.view(game.turn)
        move = likely_move(view, random)
        if not game.plays:
            position["hands"][:players] = [to_bits(deck, held) for held in game.held]
        if isinstance(move, Bid):
            assert position["turn"] == game.turn
            if view.hand is not None:
                assert legal_bids(position) == sum(1 << bid for bid in view.legal_bids)
                assert stretched(position, move.bid) == minimum.stretched(view, move).bid
            position["blind"][move.seat] = move.bid == "blind"
            make_bid(position, bid_number(move.bid))
        elif isinstance(move, Pass) and not view.received:
            assert passes_first(position, move.seat) == view.must_pass
        elif isinstance(move, Play):
            if not game.plays:
                exchanges = sum(passes_first(position, seat) > 0 for seat in rules.seats)
                assert 2 * exchanges == game.passes_made
                find_leader(position)
            assert position["turn"] == game.turn
            assert to_cards(deck, kernel.legal_cards(position)) == view.legal_cards
            kernel.play_card(position, bit_of(deck)[move.card])
        game = game.apply(move)
        assert bids_fall_short(position) == bool(game.misdeal)
        if game.misdeal:
            return
        assert tuple(position["tricks"][:players]) == game.tricks_won
        voids = [sum(1 << SUITS.index(suit) for suit in suits) for suits in game.voids]
        assert list(position["voids"][:players]) == voids

    results = np.zeros((1, rules.sides, 4), np.int64)
    score_hands(hands, results)
    sides = game.history[-1].sides
    assert list(results[0, :, BAGS]) == [side.new_bags for side in sides]
    assert list(results[0, :, MADE]) == [side.made for side in sides]
    after = after_hand(rules, standings_of(before), before.hand_number, results)
    assert tuple(after.scores[0]) == game.scores
    assert tuple(after.bags[0]) == game.bags
    assert tuple(after.sets[0]) == game.sets
    assert tuple(after.sets_running[0]) == game.sets_running
    assert after.winners[0] == (UNDECIDED if game.winner is None else game.winner)


def test_the_draw_gives_out_the_cards_as_the_rules_do():
    rules, random = Rules.preset("two"), Random(1)
    position = start_of_hand(rules, dealer=1)[0]
    deal(position, new_scratch(1))
    stock, choices = [], [random.choice([KEEP, DISCARD]) for _ in range(26)]
    for choice in choices:
        top, before = 1 << int(position["offered"]), int(position["hands"].sum())
        draw(position, choice)
        stock += [top, int(position["hands"].sum()) - before - top]
    game = Game(rules, dealer=1).apply(Deal.of([to_cards(rules.pack, c)[0] for c in stock], rules))
    for choice in choices:
        game = game.apply((Keep if choice == KEEP else Discard)(game.turn))
    piles = [*game.held, *(game.view(seat).discards for seat in rules.seats)]
    assert list(position["hands"]) == [to_bits(rules.pack, cards) for cards in piles]
    assert position["turn"] == game.turn


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_and_deck_plays_and_scores_as_the_rules_do(preset, deck):
    for seed in range(8):
        play_side_by_side(Rules.preset(preset, deck=deck), 100 * DECKS.index(deck) + seed)


@settings(max_examples=250, deadline=None)
@given(any_rules, seeds)
def test_any_mix_of_rules_plays_and_scores_as_the_rules_do(rules, seed):
    play_side_by_side(rules, seed)


@pytest.mark.parametrize(
    "rules",
    [
        "cookout,ten_value=150,ten_costs_200=true,blind_set_doubled=true",
        "table_minimum=12,first_hand_minimum=5,sets_running_to_lose=2",
    ],
)
def test_tournament_rules_play_and_score_as_the_rules_do(rules):
    for seed in range(60):
        play_side_by_side(parse_rules(rules), seed)


def test_a_boston_wins_the_game_from_behind():
    rules = Rules.preset("jokers")
    hands = start_of_hand(rules, 0)
    hands["bids"], hands["tricks"] = [4, 3, 2, 3], [9, 0, 4, 0]
    results = np.zeros((1, 2, 4), np.int64)
    score_hands(hands, results)
    assert after_hand(rules, standings_of(Game(rules, scores=(0, 340))), 5, results).winners[0] == 0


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
