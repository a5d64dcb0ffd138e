from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from spades import Game, Look, Rules
from spades.records import RecordedHand, read_record, write_record
from tests.games import any_rules, random_move, seeds


def random_game(rules, random, most_hands):
    """With looks out of turn, and a score from which blind nil may be open."""
    scores = [random.randrange(-90, 90) for _ in range(rules.sides)]
    bags = [random.randrange(5) for _ in range(rules.sides)]
    game = Game(rules, dealer=random.randrange(4), scores=scores, bags=bags)
    while game.winner is None and len(game.history) < most_hands:
        seat = random.randrange(4)
        early = game.in_play and game.view(seat).hand is None and random.random() < 0.3
        game = game.apply(Look(seat) if early else random_move(game, random))
    return game


@settings(max_examples=50)
@given(any_rules, seeds)
def test_export_then_import_gives_the_same_game(rules, seed):
    game = random_game(rules, Random(seed), most_hands=3)
    record = read_record(write_record(map(RecordedHand.of, game.history)))
    assert tuple(hand.finished for hand in record.hands) == game.history
    assert record.warnings == ()


@settings(max_examples=40)
@given(seeds, st.integers(0, 14) | st.integers(0, 55))
def test_a_hand_broken_off_anywhere_comes_back_the_same(seed, moves):
    rules = Rules(blind_exchange=2, deck="joker_joker_deuce")
    (whole,) = random_game(rules, Random(seed), most_hands=1).history
    hand = RecordedHand(whole.before, whole.deal, whole.moves[:moves])
    assert read_record(write_record([hand])).hands == (hand,)


def test_names_stay_text():
    (whole,) = random_game(Rules(), Random(1), most_hands=1).history
    names = ('"] [Deal "N:', "a\\ [Play", '"]<br>&quot; {x}; %', "李雷 (7)")
    hand = RecordedHand.of(whole, names)
    assert read_record(write_record([hand])).hands == (hand,)
