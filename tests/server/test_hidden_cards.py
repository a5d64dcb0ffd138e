"""With the public moves and the shuffle's hash fixed, hidden cards change no byte sent."""

import asyncio
import json
import tempfile
from functools import reduce
from itertools import count
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades import Bid, Deal, Discard, Game, IllegalMove, Keep, Look, Pass, Play, Rules, ThrowIn
from spades.app.live.viewer import Seen
from spades.tables.shuffle import Seal
from tests.databases import migrated_file
from tests.games import any_rules, cards, deal_with, random_move, seeded_deal, seeds
from tests.server.processes import Socket, open_process, store_table
from tests.tables.seated import Seated

pytestmark = pytest.mark.slow
PLAYERS = ("ann", "bo", "cy", "di")
WATCHER, LATECOMER = "eve", "flo"
EXCHANGE = Rules(blind_exchange=2)


def command_for(move, decision):
    common = {"seat": move.seat, "decision": decision}
    match move:
        case Look():
            return {"type": "look", "hand_number": 1}
        case Bid():
            return {"type": "bid", "bid": move.bid, **common}
        case Pass():
            return {"type": "pass", "cards": move.cards, **common}
        case Keep() | Discard():
            return {"type": "draw", "keep": isinstance(move, Keep), **common}
    return {"type": "play", "card": move.card, **common}


async def bytes_sent(rules, deal, moves, seat):
    """To the seat, and to a spectator, with reconnects, errors, chat and a change of seat."""
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("spades.app.clock.time") as clock,
        patch.object(Seal, "deal", return_value=deal),
    ):
        clock.time_ns.return_value = 0
        db = migrated_file(f"{folder}/db")
        async with open_process(db, messages_per_second_per_guest=10**6) as process:
            await store_table(process, Seated(PLAYERS, rules, hints=True))
            lines = [await Socket(process, player).open() for player in PLAYERS[: rules.players]]
            watcher, other = await Socket(process, WATCHER).open(), rules.next_seat(seat)
            await lines[0].ask("start")
            for line in lines:
                await line.ask("entropy", hash=line.room.table.next_seal.hash, value="a" * 32)
            probes = count(0, 11)
            for index, move in enumerate(moves):
                decision = watcher.room.table.decision
                for line in (lines[seat], watcher):
                    card = rules.pack.cards[next(probes) % 51]
                    if line is watcher or Play(seat, card) not in _legal(line, seat):
                        await line.ask("play", seat=seat, decision=decision, card=card)
                    await line.ask("play", seat=other, decision=decision, card=card)
                    await line.ask("claim", seat=other, decision=decision)
                    if index % 9 == 2:
                        await line.close()
                        # By turns afresh, and claiming to have missed the last few events.
                        seen = Seen(line.shown["seq"] - index % 7, line.shown["digest"])
                        await line.open(seen=None if index % 2 else seen)
                        await line.ask("chat", text=f"Move {index}")
                if index == len(moves) // 2:
                    lines[other] = await _replace(lines[other], other)
                reply = await lines[move.seat].ask(**command_for(move, decision))
                assert reply.type == "ack", reply
            return lines[seat].everything_sent(), watcher.everything_sent()


def _legal(line, seat):
    return line.room.table.game.view(seat).legal_moves


async def _replace(line, seat):
    latecomer = await Socket(line.process, LATECOMER).open()
    with patch.object(line.process.hub, "wake_bots"):
        await line.ask("leave")
        assert (await latecomer.ask("sit", seat=seat)).type == "ack"
    return latecomer


def replay(rules, deal, moves):
    return reduce(Game.apply, (deal, *moves), Game(rules, dealer=rules.players - 1))


def swapping(a, b):
    return lambda held: tuple({a: b, b: a}.get(card, card) for card in held)


def permuted(rules, deal, moves, seat, random):
    """Swaps cards that the seat has never seen, wherever the same public moves stay legal."""
    game = replay(rules, deal, moves)
    view = game.view(seat)
    hidden = [card for card in view.unseen if card not in view.passed]
    for _ in range(60):
        swapped = swapping(*random.sample(hidden, 2))
        other_deal = Deal(tuple(map(swapped, deal.hands)), swapped(deal.stock))
        other_moves = [Pass(m.seat, swapped(m.cards)) if isinstance(m, Pass) else m for m in moves]
        try:
            other = replay(rules, other_deal, other_moves)
        except IllegalMove:
            continue
        if other.club_leader == game.club_leader:  # Who is on lead is public.
            deal, moves = other_deal, other_moves
    return other_choices(deal, moves, seat, random)


def other_choices(deal, moves, seat, random):
    """Has the other player of two come by the same cards through different choices."""
    stock, moves = list(deal.stock), list(moves)
    for turn, move in enumerate(moves):
        if isinstance(move, Keep | Discard) and move.seat != seat and random.random() < 0.5:
            stock[2 * turn], stock[2 * turn + 1] = stock[2 * turn + 1], stock[2 * turn]
            moves[turn] = Discard(move.seat) if isinstance(move, Keep) else Keep(move.seat)
    return Deal(deal.hands, tuple(stock)), moves


def assert_nothing_shows(rules, deal, moves, seat, random):
    other_deal, other_moves = permuted(rules, deal, moves, seat, random)
    assert other_deal != deal
    sent = asyncio.run(bytes_sent(rules, deal, moves, seat))
    assert sent == asyncio.run(bytes_sent(rules, other_deal, other_moves, seat))


@settings(max_examples=14)
@given(any_rules, seeds, st.integers(0, 3))
def test_hidden_cards_change_nothing_sent_to_a_seat_or_a_spectator(rules, seed, seat):
    random = Random(seed)
    deal = seeded_deal(rules, random)
    game = replay(rules, deal, ())
    for _ in range(random.randrange(4, 42)):
        if not isinstance(move := random_move(game, random), ThrowIn):  # That shows the deal.
            game = game.apply(move)
    assert_nothing_shows(rules, deal, game.moves, seat % rules.players, random)


@pytest.mark.parametrize(("seat", "length"), [(0, 11), (1, 34)])
def test_the_draw_shows_neither_the_others_choices_nor_their_discards(seat, length):
    rules, random = Rules.preset("two"), Random(seat)
    deal = seeded_deal(rules, random)
    game = replay(rules, deal, ())
    for _ in range(length):
        game = game.apply(random_move(game, random))
    assert permuted(rules, deal, game.moves, seat, Random(1))[1] != list(game.moves)
    assert_nothing_shows(rules, deal, game.moves, seat, Random(1))


@pytest.mark.parametrize(("seat", "passes"), [(1, 2), (2, 0)], ids=["opponent", "partner, before"])
def test_a_nils_pass_gives_nothing_away(seat, passes):
    rules = Rules(nil_exchange=3, blind_nil="off")
    moves = [
        *map(Bid, range(4), (0, 3, 4, 3)),
        Pass(0, cards("AS KS QS")),
        Pass(2, cards("2D 3D AS")),
    ]
    deal = deal_with(rules, "AS KS QS", "", "2D 3D")
    assert_nothing_shows(rules, deal, moves[: 4 + passes], seat, Random(1))


BLIND_NIL = [Bid(0, "blind"), Look(1), Bid(1, 3), Look(2), Bid(2, 4), Look(3), Bid(3, 3)]
PASSES = [Pass(0, cards("AS KS")), Pass(2, cards("2D 3D"))]


@pytest.mark.parametrize(
    ("seat", "moves"),
    [
        pytest.param(3, BLIND_NIL[:5], id="a seat still face down, on reconnecting"),
        pytest.param(2, BLIND_NIL, id="the blind bidder's partner, before the exchange"),
        pytest.param(1, BLIND_NIL + PASSES, id="an opponent, through the exchange"),
    ],
)
def test_a_blind_nil_gives_nothing_away_to(seat, moves):
    deal = deal_with(EXCHANGE, "AS KS", "", "2D 3D")
    assert_nothing_shows(EXCHANGE, deal, moves, seat, Random(1))


def test_the_comparison_does_notice_a_seats_own_cards():
    deal, other = deal_with(EXCHANGE, "AS"), deal_with(EXCHANGE, "KS")
    ours, watchers = asyncio.run(bytes_sent(EXCHANGE, deal, BLIND_NIL, 0))
    ours_otherwise, watchers_otherwise = asyncio.run(bytes_sent(EXCHANGE, other, BLIND_NIL, 0))
    assert ours != ours_otherwise
    assert watchers == watchers_otherwise


def test_the_comparison_covers_cards_and_what_a_page_has_missed():
    rules, random = Rules(blind_nil="off"), Random(0)
    game = replay(rules, deal := seeded_deal(rules, random), ())
    for _ in range(21):
        game = game.apply(random_move(game, random))
    for sent in asyncio.run(bytes_sent(rules, deal, game.moves, 0)):
        cards = [it["card"] for it in map(json.loads, sent) if it["type"] == "card"]
        assert len(cards) > len(set(cards)) == 17
