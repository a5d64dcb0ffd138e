import pytest

from spades import Bid, IllegalMove, Look, Pass, Rules
from tests.games import bid, cards, dealt

OPEN = Rules(blind_nil="off")
THREE_SPADES = "AS KS 3S"


def legal(game):
    return game.view(game.turn).legal_bids


def test_bidding_goes_once_round_from_the_dealers_left():
    game = bid(dealt(OPEN), 13, 0, 13)
    assert (game.turn, game.phase, legal(game)) == (3, "bidding", tuple(range(14)))
    game = bid(game, 1)
    assert (game.turn, game.phase, game.contract(0)) == (0, "playing", 26)


@pytest.mark.parametrize("value", [14, -1, True, 3.0, "nil", None])
def test_a_bid_is_a_number_of_tricks(value):
    with pytest.raises(IllegalMove, match="1 to 13"):
        dealt(OPEN).apply(Bid(0, value))


def test_cards_arrive_face_down_and_blind_nil_turns_them_over():
    game = dealt(Rules())
    assert game.view(0).hand is None
    with pytest.raises(IllegalMove, match="Look at your cards first"):
        game.apply(Bid(0, 3))
    assert len(bid(game, "blind").view(0).hand) == 13


def test_a_look_out_of_turn_gives_up_blind_nil():
    game = bid(dealt(Rules()).apply(Look(1)), 3)
    with pytest.raises(IllegalMove, match="You have seen your cards"):
        game.apply(Bid(1, "blind"))


@pytest.mark.parametrize(
    ("when", "scores", "face_down"),
    [("off", (0, 300), False), ("behind", (1, 100), False), ("behind", (0, 100), True)],
)
def test_cards_are_face_down_only_where_blind_nil_is_open(when, scores, face_down):
    game = dealt(Rules(blind_nil=when), scores=scores)
    assert (game.view(0).hand is None) == face_down
    assert game.view(1).hand is not None


def test_a_partners_nil_can_bar_a_second_and_so_turns_the_cards_over():
    game = bid(dealt(Rules(both_nil="barred")), 0, 3)
    assert legal(game) == tuple(range(1, 14))


@pytest.mark.parametrize(("first", "least"), [(0, 4), ("blind", 4), (1, 3), (3, 1)])
def test_board_falls_on_the_second_bidder(first, least):
    game = bid(dealt(Rules(min_team_bid=4)), first, 1)
    assert legal(game)[0] == least
    with pytest.raises(IllegalMove, match="Board"):
        game.apply(Bid(2, 0))


def test_whiz_is_nil_or_the_count_of_spades():
    assert legal(dealt(Rules.preset("whiz"), THREE_SPADES)) == (0, 3)
    assert legal(dealt(Rules.preset("whiz"))) == (0,)


def test_mirror_counts_promoted_cards_as_spades():
    rules = Rules.preset("mirror", deck="joker_joker_deuce_deuce")
    assert legal(dealt(rules, "BJ 2D 5S")) == (3,)


def test_in_suicide_the_second_partner_does_the_other_thing():
    game = dealt(Rules.preset("suicide"))
    assert legal(game) == (0, *range(4, 14))
    assert legal(bid(game, 0, 4)) == tuple(range(4, 14))
    assert legal(bid(game, 0, 4, 4)) == (0,)


def test_a_first_hand_that_bids_itself_starts_with_the_lead():
    rules = Rules(first_hand_bids_itself=True)
    assert (dealt(rules).phase, len(dealt(rules).view(0).hand)) == ("playing", 13)
    assert dealt(rules, hand_number=2).phase == "bidding"


def test_a_blind_nil_passes_two_and_the_partner_may_return_them():
    game = bid(dealt(Rules(blind_exchange=2), THREE_SPADES), "blind", 3, 4, 3)
    assert (game.phase, game.view(0).must_pass, game.view(2).received) == ("passing", 2, ())
    game = game.apply(Pass(0, cards("AS KS")))
    assert (game.turn, len(game.view(2).hand), game.view(2).received) == (2, 15, ("KS", "AS"))
    game = game.apply(Pass(2, cards("KS 2H")))
    assert (game.phase, game.turn, game.view(0).received) == ("playing", 0, ("2H", "KS"))
    assert game.view(1).passed == game.view(1).received == ()


@pytest.mark.parametrize("passed", ["AS", "AS AS", "AS KS 3S", "AS QS"])
def test_a_pass_is_two_different_cards_held(passed):
    game = bid(dealt(Rules(blind_exchange=2), THREE_SPADES), "blind", 3, 4, 3)
    with pytest.raises(IllegalMove):
        game.apply(Pass(0, cards(passed)))


def test_sides_exchange_in_bidding_order_and_two_blind_partners_do_not():
    game = dealt(Rules(blind_exchange=2))
    assert bid(game, 3, "blind", "blind", 3).passers == (1, 3, 2, 0)
    assert bid(game, "blind", 3, "blind", 3).phase == "playing"
    assert bid(dealt(Rules()), "blind", 3, 3, 3).phase == "playing"
