"""A scorepad's sums and refusals, with no server."""

from random import Random

import pytest

from spades import Deal, Game, Rules
from spades.app.errors import NewerFormat
from spades.features.scorepad import editing
from spades.features.scorepad.bidding import cautions
from spades.features.scorepad.pad import Hand, KeptPad, Renege
from spades.features.scorepad.present import pad_state
from spades.features.scorepad.storage import decode_pad, encode_pad
from spades.rules import Look, ThrowIn, parse_rules
from spades.tables.table import Refusal

NAMES = ["Ann", "Bo", "Cy", "Di"]
MADE = Hand((3, 3, 3, 3), (7, 6, 0, 0))


def pad_of(rules, *hands):
    rules = parse_rules(rules)
    pad = editing.new_pad(rules, NAMES[: rules.players], 0)
    for number, hand in enumerate(hands, 1):
        pad = editing.write_hand(pad, number, hand)
    return pad


def shown(pad):
    return pad_state(KeptPad("p", "ann", 0, 0, pad), "ann")


def scores(pad):
    return [side.score for side in shown(pad).sides]


def lines(pad, side):
    return [(line.text, line.points) for line in shown(pad).hands[-1].sides[side].lines]


@pytest.mark.parametrize(
    "preset", ["standard", "classic", "jokers", "solo", "suicide", "cookout", "three", "two"]
)
def test_a_pad_beside_a_real_game_has_its_scores_dealer_and_winner(preset):
    rules, chance = Rules.preset(preset, hands=4), Random(preset)
    game, pad = Game(rules, dealer=1), editing.new_pad(rules, NAMES[: rules.players], 1)
    while game.winner is None:
        game = game.apply(Deal.shuffled(rules, chance.randrange(10**9)))
        assert shown(pad).in_play.dealer == game.dealer
        while game.in_play:
            moves = [m for m in game.view(game.turn).legal_moves if not isinstance(m, ThrowIn)]
            game = game.apply(chance.choice(moves[:5]) if moves else Look(game.turn))
        bids = None if game.bids_itself else game.bids
        pad = editing.write_hand(pad, game.hand_number, Hand(bids, game.tricks_won))
        state = shown(decode_pad(encode_pad(pad)))
        assert [(side.score, side.bags) for side in state.sides] == [
            *zip(game.scores, game.bags, strict=True)
        ]
        assert (state.winner, state.hands[-1].cautions[:1]) in [
            (game.winner, []),
            *((game.winner, [f"A contract of {n} cannot be made."]) for n in range(14, 27)),
        ]
        for side in state.hands[-1].sides:
            assert sum(line.points for line in side.lines) == side.points


def test_a_renege_moves_three_tricks_across():
    pad = pad_of("standard", Hand(MADE.bids, MADE.tricks, (Renege(0, 1),)))
    assert lines(pad, 0) == [("Reneged: gave up 3 tricks", None), ("Set: bid 6, took 4", -60)]
    assert lines(pad, 1) == [
        ("Got 3 tricks for a renege", None),
        ("Bid 6, took 9", 60),
        ("3 bags", 3),
    ]


def test_a_renege_neither_mends_nor_breaks_a_nil_and_gives_no_boston():
    pad = pad_of("standard", Hand((0, 0, 4, 9), (2, 0, 1, 10), (Renege(0, 1),)))
    assert lines(pad, 0)[0] == ("Reneged: gave up 1 trick", None)
    assert scores(pad) == [-140, 192]
    pad = pad_of("standard,boston=true", Hand(MADE.bids, (10, 3, 0, 0), (Renege(1, 0),)))
    assert (scores(pad), shown(pad).winner) == ([67, -60], None)


def test_mending_a_hand_moves_a_later_bag_penalty():
    pad = pad_of("standard", *[Hand((1, 2, 1, 2), (7, 6, 0, 0))] * 2)
    assert scores(pad) == [-50, 84]
    assert scores(editing.write_hand(pad, 1, Hand((2, 2, 1, 2), (7, 6, 0, 0)))) == [59, 84]


def test_hands_after_a_mended_ending_are_kept_but_not_counted():
    pad = pad_of("standard,target=150", MADE, MADE)
    won = editing.write_hand(pad, 1, Hand((0, 3, 6, 3), (0, 6, 7, 0)))
    state = shown(won)
    assert (state.winner, state.ending, scores(won)) == (0, "Reached 150 in 1 hand.", [161, 60])
    assert (state.in_play, state.hands[1].sides) == (None, [])
    with pytest.raises(Refusal, match="The game is over"):
        editing.write_hand(won, 3, MADE)
    assert editing.write_hand(won, 1, MADE) == pad


def test_a_correction_can_end_a_game_or_reopen_it_and_outlasts_its_hand():
    pad = editing.correct(pad_of("standard,target=100", MADE), 1, 50, 2, " Table  talk ")
    assert (shown(pad).winner, shown(pad).sides[1].bags) == (1, 2)
    assert pad.corrections[0].note == "Table talk"
    assert shown(editing.correct(pad, 1, -20, 0, "")).winner is None
    assert scores(editing.remove_correction(pad, 0)) == [61, 60]
    assert scores(editing.remove_hand(pad, 1)) == [0, 50]


def test_two_sets_lose_the_cookout_where_teams_bid_and_may_go_blind_when_behind():
    pad = pad_of("cookout", Hand((7, 5, 0, 0), (6, 7, 0, 0)))
    hand = shown(pad).in_play
    assert hand.bidders == [[0, 2], [1, 3]]
    assert (hand.blind_bids[0][0], hand.blind_bids[1]) == ("blind6", [])
    state = shown(editing.write_hand(pad, 2, Hand(("blind6", 4, "partner", 0), (5, 8, 0, 0))))
    assert (state.winner, [side.sets for side in state.sides]) == (1, [2, 0])
    assert "set 2 times" in state.ending


def test_bids_against_the_house_rules_are_written_with_a_caution():
    assert cautions(pad_of("cookout"), 1, (4, 4, 0, 0)) == []
    (caution,) = cautions(pad_of("cookout"), 1, (3, 4, 0, 0))
    assert "Ann & Cy" in caution and "Board" in caution
    assert cautions(pad_of("standard,table_total=not_all"), 1, (4, 3, 3, 3)) == [
        "The bids may not add up to 13."
    ]


def test_names_dealer_and_rules_can_change_in_mid_game():
    pad = editing.set_up(pad_of("standard", MADE, MADE), Rules(target=100), ["A", " ", "C", "D"], 1)
    state = shown(pad)
    assert (state.winner, state.dealer, state.sides[1].name) == (0, 1, "East & D")
    assert editing.play_again(pad).first_dealer == 1


@pytest.mark.parametrize(
    ("change", "arguments", "reason"),
    [
        (editing.write_hand, (2, Hand(MADE.bids, (7, 7, 0, 0))), "That makes 14 tricks"),
        (editing.write_hand, (2, Hand(MADE.bids, (7, 6))), "don’t fit"),
        (editing.write_hand, (2, Hand((3, 3, 3, 14))), "don’t fit"),
        (editing.write_hand, (2, Hand(None, MADE.tricks)), "needs its bids"),
        (editing.write_hand, (2, Hand(MADE.bids, None, (Renege(0, 2),))), "one side to another"),
        (editing.write_hand, (2, Hand((0, 3, 0, 3), None, (Renege(1, 0),))), "A nil has no"),
        (editing.write_hand, (1, Hand(MADE.bids)), "needs its tricks"),
        (editing.write_hand, (3, MADE), "no hand 3"),
        (editing.write_hand, (0, MADE), "no hand 0"),
        (editing.remove_hand, (2,), "no hand 2"),
        (editing.correct, (0, 0, -2, ""), "fewer than no bags"),
        (editing.correct, (0, 0, 9, ""), "at most 9 bags"),
        (editing.correct, (2, 10, 0, ""), "no such side"),
        (editing.set_up, (Rules.preset("solo"), NAMES, 0), "cannot change"),
        (editing.set_up, (Rules(first_hand_bids_itself=True), NAMES, 0), "Hand 1 was played"),
        (editing.set_up, (Rules(), NAMES[:3], 0), "for 4 players"),
        (editing.set_up, (Rules(), ["x" * 21] * 4, 0), "at most 20"),
        (editing.play_again, (), "not over"),
    ],
)
def test_what_cannot_be_written_is_refused_with_the_reason(change, arguments, reason):
    with pytest.raises(Refusal, match=reason):
        change(pad_of("standard", MADE), *arguments)


def test_the_stored_format_opens_and_a_newer_one_is_refused():
    stored = """{"rules": {"target": 300}, "names": ["Ann", "Bo", "Cy", "Di"], "first_dealer": 3,
        "hands": [{"bids": ["blind", 3, 4, 3], "tricks": [0, 7, 6, 0],
            "reneges": [{"by": 1, "to": 0}]},
            {"bids": [1, 2, 3, 4], "tricks": null, "reneges": []}],
        "corrections": [{"after_hand": 1, "side": 1, "points": -10, "bags": 0, "note": "Talk"}]}"""
    assert scores(decode_pad(stored)) == [245, -70]
    with pytest.raises(NewerFormat):
        decode_pad(stored.replace('"target"', '"wild_cards"'))
