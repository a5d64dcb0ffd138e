import pickle
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from spades.app.history.format import decode_review, encode_review
from spades.app.live.replies import Hint
from spades.bots.choose import choose
from spades.bots.odds import win_chances
from spades.coach.hints import hint
from spades.coach.judge import judge, review_seat
from spades.coach.results import costliest
from spades.rules import (
    PRESETS,
    Bid,
    Card,
    Deal,
    Game,
    IllegalMove,
    Pass,
    Play,
    PlayedHand,
    Position,
    Rules,
)
from tests.bots.written import one_hand, seen

AVERAGE = "AC 7C 4C KD 8D 3D 9H 6H 2H KS 8S 5S 3S"
NIL_HAND = "2C 4C 7C 9C 2D 5D 8D 3H 4H 6H 7H 2S 4S"
beginner = partial(choose, "beginner")


def judged(view, card):
    return judge(view, Play(view.seat, Card(card)))


@pytest.fixture(scope="module")
def hand():
    *_, end = one_hand(Rules(), 3, beginner, scores=(300, 250), hand_number=6)
    return end.history[0]


@pytest.fixture(scope="module")
def review(hand):
    return review_seat(hand, 1)


@pytest.mark.slow
def test_sinking_a_partners_nil_is_a_costly_mistake_and_the_reason_says_so():
    view = seen(3, AVERAGE, [3, 0, 4, 4], "2C 9C 3C")
    decision = judged(view, "4C")
    assert (decision.verdict, decision.best) == ("mistake", "Ace of clubs")
    assert 80 < decision.cost < 220
    assert decision.win_cost > 0.1
    assert decision.reason.startswith(
        "Take the trick with the ace of clubs, not the 4. Your partner's nil is winning with "
        "the 9, and you can beat it. Your partner's nil is made "
    )
    assert decision.reason.endswith("against 0%.")
    assert judged(view, "AC").verdict == "best"


@pytest.mark.slow
def test_a_blunder_is_one_even_when_the_game_is_as_good_as_won():
    view = seen(3, AVERAGE, [3, 0, 4, 4], "2C 9C 3C", scores=[-900, 300])
    assert judged(view, "4C").verdict == "mistake"


@pytest.mark.slow
def test_forced_and_equal_cards_are_labelled_and_cost_nothing():
    hand = "AC 8D 6D 7H 5H 3H 2H KS 8S 5S 4S 3S 2S"
    forced = judged(seen(3, hand, [3, 3, 3, 3], "2C 9C 3C"), "AC")
    assert (forced.verdict, forced.cost, forced.choices) == ("forced", 0, ())
    touching = hand.replace("8D", "7D")
    assert judged(seen(3, touching, [3, 3, 3, 3], "2D 9D 3D"), "7D").verdict == "equal"
    # The 7 on the table lies between them: one takes the trick, and the other does not.
    assert judged(seen(3, hand, [3, 3, 3, 3], "2D 7D 3D"), "8D").verdict != "equal"
    assert judged(seen(3, hand, [3, 3, 3, 3], "2D 7D AD"), "8D").verdict == "equal"


@pytest.mark.slow
def test_a_wild_bid_is_a_mistake_and_a_forced_one_is_not():
    wild = judge(seen(0, AVERAGE, []), Bid(0, 9))
    assert wild.verdict == "mistake"
    assert ", not 9. " in wild.reason
    assert judge(seen(0, AVERAGE, [], rules="mirror"), Bid(0, 4)).verdict == "forced"


@pytest.mark.slow
def test_a_blind_nil_that_keeps_the_ace_of_spades_has_passed_badly():
    hand = NIL_HAND.replace("4S", "AS")
    view = seen(0, hand, ["blind", 3, 4, 3], rules="blind_exchange=2", must_pass=2)
    decision = judge(view, Pass(0, (Card("4C"), Card("2C"))))
    assert (decision.kind, decision.verdict) == ("pass", "mistake")
    assert "AS" in decision.choices[0].cards
    assert decision.choices[-1].cards == ("2C", "4C")


@pytest.mark.slow
def test_a_review_covers_each_of_the_seats_moves_and_follows_the_chance_of_winning(hand, review):
    assert [d.kind for d in review.decisions] == ["bid"] + ["card"] * 13
    assert [d.trick for d in review.decisions] == [None, *range(1, 14)]
    assert [hand.moves[d.move].card.name for d in review.decisions[1:]] == [
        d.played for d in review.decisions[1:]
    ]
    assert review.win_before < 0.5
    assert review.win_after == pytest.approx(win_chances(hand.after)[1], abs=1e-4)


@pytest.mark.slow
def test_the_costliest_moments_are_mistakes_worst_first(review):
    def mistake(win_cost):
        return replace(review.decisions[0], verdict="mistake", win_cost=win_cost)

    close = replace(mistake(0.9), verdict="close")
    first = replace(review, decisions=(mistake(0.1), close, mistake(0.3)))
    second = replace(review, decisions=(mistake(0.2), mistake(0.05)))
    worst = [(index, d.win_cost) for index, d in costliest([first, second])]
    assert worst == [(0, 0.3), (1, 0.2), (0, 0.1)]


@pytest.mark.slow
def test_a_review_survives_json_and_pickle(review):
    assert decode_review(encode_review(review)) == review
    assert pickle.loads(pickle.dumps(review)) == review


@pytest.mark.slow
def test_what_came_later_changes_no_judgement(hand, review):
    broken_off = review_seat(PlayedHand(hand.before, hand.deal, hand.moves[:20]), 1)
    assert len(broken_off.decisions) > 2
    assert broken_off.decisions == review.decisions[: len(broken_off.decisions)]


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_permuting_the_hidden_cards_changes_neither_hint_nor_judgement(preset, monkeypatch):
    # A hidden card would show as much on few deals as on many.
    budgets = {"hints.FIRST_": 150, "hints.": 600, "judge.FIRST_": 100, "judge.SECOND_": 200}
    for name, budget in (budgets | {"judge.THIRD_": 300}).items():
        monkeypatch.setattr(f"spades.coach.{name}BUDGET", budget)
    random, rules = Random(preset), Rules.preset(preset)
    games = list(one_hand(rules, 5, beginner))
    game = next(g for g in games if len(g.plays) > 5 and len(g.view(g.turn).legal_cards) > 2)
    seat, deck = game.turn, rules.pack
    # Within each suit, so that every bid and card so far stays legal.
    swaps = {}
    for suit in deck.suits:
        hidden = deck.only(suit, game.view(seat).unseen)
        swaps |= zip(hidden, random.sample(hidden, len(hidden)), strict=True)
    *hands, stock = (
        [swaps.get(c, c) for c in pile] for pile in (*game.deal.hands, game.deal.stock)
    )
    other_deal = Deal.of_codes(hands, stock)
    other = Game.at(game).apply(other_deal)
    for move in game.moves:
        other = other.apply(move)
    assert other.held != game.held

    assert hint(other.view(seat), 1) == hint(game.view(seat), 1)
    moves = (*game.moves, beginner(game.view(seat), 0))
    reviews = [
        review_seat(PlayedHand(game.public, deal, moves), seat) for deal in (game.deal, other_deal)
    ]
    assert reviews[0] == reviews[1]


@pytest.mark.slow
def test_a_hint_for_a_bid_gives_the_chances_of_each_count_and_of_a_nil():
    advice = hint(seen(2, NIL_HAND, [5, 3]), 1)
    assert advice.reason.startswith("Bid nil, not 1. ")
    assert [choice.bid for choice in advice.choices][:2] == [0, 1]
    assert advice.nil_chance > 0.8
    assert len(advice.trick_chances) == 14
    assert sum(advice.trick_chances) == pytest.approx(1, abs=1e-3)
    assert Hint(ref=1, advice=advice).model_dump(mode="json")["advice"]["choices"][0]["close"]
    assert hint(seen(0, AVERAGE, [], rules="jokers,deck=ace_high"), 1).nil_chance is None


@pytest.mark.slow
def test_a_hint_with_the_cards_face_down_says_to_look_unless_the_game_is_nearly_lost():
    assert hint(seen(0, None, []), 1).choices[0].label == "Look at the cards"
    last_hand = seen(2, None, [4, 3], rules="hands=5", hand_number=5, scores=[0, 180])
    assert hint(last_hand, 1).choices[0].label == "Bid blind nil"


def test_a_hint_out_of_turn_and_an_illegal_move_are_refused():
    view = seen(3, AVERAGE, [3, 0, 4, 4], "2C 9C 3C")
    with pytest.raises(IllegalMove):
        hint(replace(view, seat=0), 1)
    with pytest.raises(IllegalMove, match="Follow suit"):
        judged(view, "KS")


def test_the_chance_of_winning_favours_the_leader_and_is_certain_at_the_end():
    behind, ahead = win_chances(Position(scores=(100, 400)))
    assert behind < 0.2
    assert behind + ahead == pytest.approx(1)
    assert win_chances(Position(scores=(510, 400), winner=0)) == (1, 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scores", "verdicts"), [([0, 0], {"mistake"}), ([83, 426], {"best", "close"})]
)
def test_a_blind_nil_is_judged_by_the_chance_of_winning_alone(scores, verdicts):
    decision = judge(seen(0, None, [], scores=scores), Bid(0, "blind"))
    assert decision.verdict in verdicts
