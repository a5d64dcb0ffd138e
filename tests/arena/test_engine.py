import io
import json
from random import Random

import pytest
from hypothesis import given, settings

from spades.lab.arena.engine import answer, run_engine
from spades.lab.arena.protocol import read_answer, write_answer, write_request
from spades.lab.arena.requests import read_request
from spades.rules import PRESETS, parse_rules
from tests.bots.written import one_hand
from tests.games import any_rules, seeds

HAND = ["4C", "9C", "KC", "2D", "7D", "3H", "8H", "TH", "AH", "5S", "9S", "QS", "AS"]
BIDDING = {
    "seat": 2,
    "dealer": 3,
    "hand": HAND,
    "bids": [3, 4, None, None],
    "plays": [],
    "scores": [120, 87],
    "bags": [0, 7],
    "seed": 1,
    "rules": {"preset": "standard"},
}
IN = {"bids": [3, 4, 3, 2]}
BLIND = {"rules": {"blind_exchange": 2}, "bids": [3, 4, "blind", 2]}
RULES = [
    *PRESETS,
    "blind_exchange=2",
    "whiz,blind_nil=always,blind_exchange=2",
    "suicide,blind_nil=always,blind_exchange=2,deck=joker_joker_deuce_deuce",
    "min_team_bid=4,both_nil=barred",
    "solo,bidding=mirror,blind_nil=off",
]


def ask(**changes):
    return answer("casual", json.dumps(BIDDING | changes).encode())


def any_move(view, seed):
    return Random(seed).choice(view.legal_moves)


def positions(rules, hands):
    for seed in range(hands):
        for game in one_hand(parse_rules(rules), seed, any_move, hand_number=seed):
            if game.turn is not None:
                yield game.view(game.turn)


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
def test_every_position_of_real_play_and_its_move_survive_the_protocol(rules):
    for view in positions(rules, 8):
        assert read_request(json.loads(json.dumps(write_request(view, 7)))) == (view, 7)
        move = any_move(view, len(view.plays))
        assert read_answer(json.loads(json.dumps(write_answer(move))), view) == move


@pytest.mark.slow
@settings(max_examples=80)
@given(any_rules, seeds)
def test_so_do_those_of_any_rules(rules, seed):
    random = Random(seed)
    start = {"scores": [random.choice((0, 100)) for _ in range(rules.sides)]}
    if rules.sets_to_lose:
        start["sets"] = (1, 0)
    if rules.sets_running_to_lose:
        start["sets_running"] = (0, 1)
    for game in one_hand(rules, seed, any_move, **start):
        if game.turn is not None:
            view = game.view(game.turn)
            assert read_request(json.loads(json.dumps(write_request(view, 7)))) == (view, 7)
            move = random.choice(view.legal_moves)
            assert read_answer(json.loads(json.dumps(write_answer(move))), view) == move


TWO = {"rules": {"preset": "two"}, "seat": 0, "dealer": 1, "bids": [None, None], "bags": [0, 0]}
SIX = {"rules": {"blind_contract": 6}, "scores": [0, 100], "seat": 1}
CLUBS = {"rules": {"first_trick": "lowest_clubs"}, **IN}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"offered": "2C"}, "only two players draw"),
        (TWO | {"offered": "2C"}, "until they hold 13"),
        (TWO | {"hand": ["2C"], "offered": "2C"}, "offered: 2C is also"),
        (TWO | {"hand": ["2C"], "offered": "3C", "discards": ["2C"]}, "discards: 2C is also"),
        (TWO | {"discards": ["2C"]}, "one for each card"),
        (TWO | {"drawn": ["2C"]}, "drawn: they must be"),
        ({"sets": [1, 0]}, "sets[0] cannot be 1"),
        ({"bids": ["blind6", 4, None, None]}, 'bids[0] cannot be "blind6"'),
        (SIX | {"bids": ["blind6", None, None, None]}, 'is then "partner"'),
        (SIX | {"bids": ["blind6", None, "partner", None], "scores": [0, 99]}, "100 or more"),
        (CLUBS, "club_leader: give"),
        (CLUBS | {"club_leader": 2}, "does not lead the lowest club"),
        (IN | {"club_leader": 2}, "only in play"),
        ({"rules": {"table_total": "not_all"}, "bids": [3, 4, 3, 3], "seat": 0}, "add up to 13"),
    ],
)
def test_what_the_further_rules_make_impossible_is_explained(changes, words):
    assert words in ask(**changes)["error"]


def test_each_kind_of_turn_gets_its_kind_of_answer():
    assert ask() == {"bid": 4}
    assert ask(hand=None) == {"blind": False}
    behind = {"hand": None, "seat": 0, "bids": [None] * 4, "scores": [320, 450], "bags": [0, 0]}
    assert ask(**behind) == {"blind": True}
    assert ask(**behind, rules={"blind_nil": "off"}) == {"blind": False}
    assert ask(**IN, plays=["2C", "3C"]) == {"card": "KC"}
    assert ask(**BLIND, must_pass=2) == {"pass": ["QS", "AS"]}


def test_unknown_fields_and_the_order_of_the_hand_change_nothing():
    assert ask(hand=HAND[::-1], comment="hello") == ask()


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"seat": 4}, "seat cannot be 4. Allowed: a whole number from 0 to 3"),
        ({"dealer": True}, "dealer cannot be true"),
        ({"seat": 1}, "seat: it is seat 2's turn"),
        ({"seed": "x"}, "seed cannot be"),
        ({"hand_number": 0}, "hand_number cannot be 0"),
        ({"scores": [1, 2, 3]}, "a list of 2 numbers"),
        ({"scores": [1.5, 0]}, "scores[0] cannot be 1.5"),
        ({"bags": [0, 10]}, "bags[1] cannot be 10. Allowed: a whole number from 0 to 9"),
        ({"rules": "standard"}, "rules cannot be"),
        ({"rules": {"preset": "x"}}, "The presets: standard"),
        ({"rules": {"sandbags": 1}}, "Unknown rule 'sandbags'. The rules: "),
        ({"rules": {"bag_limit": 2}}, "bag_limit cannot be 2. Allowed: "),
        ({"hand": HAND[1:]}, "hand: it must hold 13 cards here, not 12"),
        ({"hand": ["1C", *HAND[1:]]}, "hand: '1C' is not a card"),
        ({"hand": ["BJ", *HAND[1:]]}, "hand: BJ is not in the deck"),
        ({"hand": ["AS", *HAND[1:]]}, "hand: AS is there twice"),
        ({"hand": None, **IN, "plays": ["2C", "3C"]}, "hand: it may be null only"),
        ({"bids": [14, 4, None, None]}, "bids[0] cannot be 14"),
        ({"bids": [3, None, None, 4]}, "bids: they go round in order"),
        ({"bids": ["blind", 4, None, None], "rules": {"blind_nil": "off"}}, "no blind nil"),
        ({"rules": {"preset": "suicide"}}, "bids[0] cannot be 3. Suicide"),
        ({"rules": {"preset": "mirror"}, "bids": [6, 4, None, None]}, "number of spades"),
        ({"rules": {"first_hand_bids_itself": True}, "hand_number": 1}, "bids itself"),
        ({"plays": ["2C"]}, "plays: no card is played until"),
        ({**IN, "plays": ["2C", "4C"]}, "hand: 4C is also in plays"),
        (
            {**IN, "plays": ["2C", "3C", "AS", "5C"], "hand": HAND[:-1]},
            "seat 2 played AS, but held",
        ),
        (
            {**IN, "plays": ["2C", "3D", "KC", "5C", "4C", "6C", "7C", "AC", "4D"]}
            | {"hand": [card for card in HAND if card not in ("KC", "4C")]},
            "seat 1 played 3D, but held AC and had to follow with a club",
        ),
        (
            {
                **IN,
                "plays": ["3D", "4H", "7D", "5H", "2D", "6H", "7H", "9H"],
                "hand": HAND[:3] + HAND[5:],
            },
            "plays: no deal of the unseen cards fits",
        ),
        ({**IN, "plays": ["2S", "3S"]}, "no deal of the unseen cards fits"),
        ({"must_pass": 2}, "must_pass cannot be 2"),
        ({**BLIND, **IN, "must_pass": 2}, "must_pass: only a lone blind nil"),
        ({**BLIND, "plays": ["2C", "3C"]}, "passed: it must hold 2 cards"),
        (
            {**BLIND, "plays": ["2C", "3C"], "passed": ["KS", "3C"], "received": ["2D", "3H"]},
            "passed: 3C went to seat 0",
        ),
        (
            {**BLIND, "plays": ["2C", "3C"], "passed": ["KS", "JS"], "received": ["2D", "2H"]},
            "received: 2H is neither",
        ),
    ],
)
def test_an_impossible_request_is_refused_with_its_field(changes, words):
    assert words in ask(**changes)["error"]


@pytest.mark.slow
def test_a_damaged_request_gets_an_error_or_a_legal_answer():
    random = Random(1)
    junk = [None, True, -1, 2, 13, 1e99, 10**30, "", "blind", "AS", "BJ", [], [[]], {}, {"a": 1}]
    views = [view for rules in RULES for view in positions(rules, 1)]
    refused = 0
    for _ in range(2000):
        request = write_request(random.choice(views), 1)
        holder, key = request, random.choice([*request, "must_pass", "passed", "hand_number"])
        if isinstance(request.get(key), list) and request[key] and random.random() < 0.7:
            holder, key = request[key], random.randrange(len(request[key]))
        holder[key] = random.choice(junk)
        reply = answer("casual", json.dumps(request).encode())
        if "error" in reply:
            refused += 1
            assert "not JSON" not in reply["error"]
        elif reply != {"blind": False}:
            read_answer(reply, read_request(request)[0])
    assert 1000 < refused < 2000


def test_the_engine_answers_every_line_and_reads_on_after_a_bad_one():
    good = json.dumps(BIDDING).encode()
    bad = [b"nonsense", b"", b"\xff\xfe", b"[]", b"{}", b"[" * 60_000, b"x" * 300_000]
    answers = io.StringIO()
    run_engine("casual", io.BytesIO(b"\n".join([*bad, good + b"\r", good])), answers)
    replies = [json.loads(line) for line in answers.getvalue().splitlines()]
    assert [list(reply) for reply in replies] == [["error"]] * len(bad) + [["bid"]] * 2
