"""Three players, and two."""

from random import Random

import pytest

from spades import Deal, Discard, Game, IllegalMove, Keep, Rules, score_hand
from tests.games import bid, deal_with, dealt, random_move, seeded_deal

THREE, TWO = Rules.preset("three"), Rules.preset("two")


@pytest.mark.parametrize(
    ("fields", "lowest"),
    [
        ({}, "3C"),
        ({"deck": "joker_joker_ace"}, "4C"),
        ({"deck": "joker_joker_ace", "jokers_replace": "2D_2H"}, "3C"),
    ],
)
def test_three_play_without_the_lowest_club(fields, lowest):
    deck = Rules.preset("three", **fields).pack
    assert (len(deck.cards), deck.cards[0]) == (51, lowest)


def test_three_bid_up_to_17_and_score_alone():
    game = bid(dealt(THREE), 17, 0, 5)
    assert (game.phase, [len(hand) for hand in game.held]) == ("playing", [17] * 3)
    assert [side.points for side in score_hand(THREE, game.bids, [10, 0, 7])] == [-170, 100, 52]


def test_a_draw_keeps_one_of_two_cards_starting_with_the_non_dealer():
    game = Game(TWO, dealer=0).apply(Deal.of(TWO.pack.cards, TWO))
    assert (game.phase, game.view(0).offered, game.view(1).offered) == ("drawing", None, "2C")
    assert game.view(1).legal_moves == (Keep(1), Discard(1))
    game = game.apply(Keep(1)).apply(Discard(0))
    assert (game.view(1).hand, game.view(1).discards) == (("2C",), ("3C",))
    assert (game.view(0).hand, game.view(0).discards) == (("5C",), ("4C",))
    assert set(TWO.pack.cards) - set(game.view(1).unseen) == {"2C", "3C", "6C"}


def test_the_other_player_learns_nothing_from_a_choice():
    game = Game(TWO).apply(seeded_deal(TWO, Random(1)))
    while game.phase == "drawing":
        kept, discarded = game.apply(Keep(game.turn)), game.apply(Discard(game.turn))
        assert kept.view(1 - game.turn) == discarded.view(1 - game.turn)
        game = kept
    assert (game.phase, game.turn, [len(hand) for hand in game.held]) == ("bidding", 1, [13, 13])


def test_a_finished_hand_knows_the_cards_that_were_drawn():
    random, game = Random(2), Game(TWO)
    while not game.history:
        game = game.apply(random_move(game, random))
        if game.phase == "bidding":
            drawn = game.held
    assert game.history[0].hands == drawn
    assert sum(game.tricks_won) == 13


def test_with_no_club_in_either_hand_the_first_trick_is_free():
    rules = Rules.preset("two", first_trick="two_of_clubs")
    hands = rules.pack.of_suit("D"), rules.pack.of_suit("H")
    game = bid(Game(rules, dealer=0).apply(Deal(hands)), 3, 3)
    assert game.view(1).legal_cards == hands[1]


@pytest.mark.parametrize(
    ("rules", "deal"),
    [
        (TWO, Deal.of(TWO.pack.cards[1:], TWO)),
        (TWO, Deal.of(TWO.pack.cards[:26] * 2, TWO)),
        (TWO, deal_with(Rules())),
        (THREE, deal_with(Rules())),
        (Rules(), Deal(((),) * 4, TWO.pack.cards)),
    ],
)
def test_a_deal_for_another_table_is_refused(rules, deal):
    with pytest.raises(IllegalMove, match="cards"):
        Game(rules).apply(deal)
