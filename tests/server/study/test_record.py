"""The record and its erasure, on both databases."""

import json
from dataclasses import asdict
from math import inf
from random import Random

import pytest
from fastapi import HTTPException

from spades import Rules
from spades.records import read_record
from spades.review.results import Decision, SeatReview
from spades.server.limits import OverLimit
from spades.server.study import present, reviewer, shelf
from spades.server.study.counting import count_hand
from spades.server.study.record import erase, record_of
from spades.store.reviews import Subject
from spades.store.schema import metadata
from spades.tables import events as ev
from spades.tables import playing, seating
from tests.games import bid, dealt, random_move
from tests.records.sample import TEXT
from tests.server.hubs import Line, open_hub, store_table
from tests.tables.seated import Seated

pytestmark = pytest.mark.anyio
ONE_HAND = Rules(blind_nil="off", hands=1)
ALONE = ("ann", None, None, None)


@pytest.fixture
async def hub(db):
    async with open_hub(db) as hub:
        yield hub


def one_hand_game(table_id="t", players=ALONE, kind="bots"):
    """Everyone bids 13, but for North, whose side therefore wins."""
    seated = Seated(players, ONE_HAND, kind, table_id).deal()
    return seated.log([ev.BidMade(0, 1, "ann")])


async def keep_review(hub, study_id, seat, points_lost, asked_by="ann"):
    await hub.store.reviews.ask(Subject(study_id, seat, 1), [0], study_id, asked_by, 0)
    body = json.dumps(asdict(SeatReview(seat, (), points_lost, 0.5, 0.5)))
    await hub.store.reviews.finish(await hub.store.reviews.take(1, 0), body, points_lost)


def test_a_hand_is_counted_as_it_was_bid_and_played():
    (recorded,) = read_record(TEXT).hands
    north, east, south, _ = (count_hand(recorded.finished, seat) for seat in range(4))
    assert (north["nils"], north["nils_made"], north["contracts_made"]) == (1, 1, 0)
    assert "bids" not in north
    assert (east["bids_exact"], east["contracts_made"], east["bags"]) == (1, 1, 1)
    assert (south["bids_exact"], south["bids_within_one"], south["tricks_over"]) == (0, 1, -1)
    assert (south["aces"], south["aces_expected"]) == (1, 1)
    assert (south["spades"], south["spades_expected"]) == (4, 15 / 4)
    assert south["aces_variance"] == pytest.approx(12 / 17)


def test_a_hand_that_bids_itself_has_no_bid_to_count():
    game, random = bid(dealt(Rules.preset("jokers"))), Random(0)
    while game.in_play:
        game = game.apply(random_move(game, random))
    assert not {"bids", "nils", "contracts"} & count_hand(game.history[0], 0).keys()


async def test_practice_and_hands_played_by_a_stand_in_are_listed_but_not_counted(hub):
    await store_table(hub, one_hand_game("honest").finish_hand())
    practice = one_hand_game("practice")
    practice.do(playing.take_back, "ann", 0, practice.table.decision)
    await store_table(hub, practice.log([ev.BidMade(0, 1, "ann")]).finish_hand())
    away = one_hand_game("away", ("ann", "bo", None, None), "friends").steps(3)
    await store_table(
        hub, away.log([ev.StoodIn(0, "clock")]).step().do(playing.come_back, "ann").finish_hand()
    )
    for table_id, lost in ("honest", 12.5), ("practice", 40), ("away", 70):
        await keep_review(hub, table_id, 0, lost)

    record = await record_of(hub.store, "ann", inf)
    games = {game.id: game for game in record.games}
    assert {game.outcome for game in games.values()} == {"won"}
    assert (games["practice"].practice, games["away"].hands_by_others) == (True, 1)
    figures = record.figures
    assert (figures.games, figures.wins, figures.hands, figures.bids) == (1, 1, 1, 1)
    assert (figures.reviewed, figures.points_lost, record.aces.expected) == (1, 12.5, 1)
    assert [period.figures for period in record.periods] == [figures]
    opponent = (await record_of(hub.store, "bo", inf)).figures
    assert (opponent.games, opponent.wins, opponent.hands) == (1, 0, 1)

    study = await shelf.find(hub.store, "away")
    slip = Decision(4, 0, "card", 1, "a", "mistake", "why", "b", cost=70)
    shown = present.review(study, [0], [SeatReview(0, (slip,), 70, 0.5, 0.5)])
    assert shown.hands[0].judgements[0].stand_in
    assert (shown.hands[0].points_lost, shown.costliest) == (0, [])


async def test_a_hand_in_play_is_in_no_study_and_no_figure(hub):
    seated = Seated(ALONE, kind="bots").deal().steps(55)
    await store_table(hub, seated)
    with pytest.raises(HTTPException, match="not been finished"):
        await shelf.find(hub.store, "t")
    assert (await record_of(hub.store, "ann", inf)).games == []

    before, logged = seated.table, len(seated.entries)
    seated.step().do(playing.next_hand, "ann", 1).steps(55).do(seating.leave, "ann")
    await hub.store.log.append(before, seated.entries[logged:], seated.table)
    study = await shelf.find(hub.store, "t")
    assert [hand.played.finished for hand in study.hands] == [*seated.table.game.history]
    with pytest.raises(HTTPException, match="not been finished"):
        await shelf.find(hub.store, "t", 1)
    figures = (await record_of(hub.store, "ann", inf)).figures
    assert (figures.hands, figures.games, figures.left) == (1, 0, 1)


async def test_a_game_is_folded_once_and_what_there_is_no_time_for_is_pending(hub, monkeypatch):
    for number in range(12):
        await store_table(hub, one_hand_game(f"t{number}").finish_hand())
    assert (await record_of(hub.store, "ann", -1)).pending == 12
    first = await record_of(hub.store, "ann", inf)
    assert [period.figures.games for period in first.periods] == [2] * 6
    monkeypatch.delattr(type(hub.store.log), "read")
    assert await record_of(hub.store, "ann", inf) == first


async def test_the_queue_is_bounded_and_a_long_game_joins_it_in_parts(hub, monkeypatch):
    monkeypatch.setattr(reviewer, "MOST_QUEUED_EACH", 2)
    monkeypatch.setattr(reviewer, "MOST_QUEUED", 3)
    monkeypatch.setattr(reviewer.Reviewer, "_wake", lambda _: None)
    study, coach = shelf.imported(read_record(TEXT * 3), "ann"), reviewer.Reviewer(hub)
    assert (await coach.ask(study, [0, 1, 2], 0, "ann")).done == 0
    with pytest.raises(OverLimit):
        await coach.ask(study, [0], 1, "ann")
    assert (await coach.ask(study, [0, 1], 1, "bo")).done == 0
    with pytest.raises(OverLimit):
        await coach.ask(study, [0], 2, "cy")
    assert (await hub.store.reviews.queued(reviewer.VERSION, "bo", 0))[:2] == (3, 1)


async def test_erasing_leaves_only_a_former_player_in_games_with_others(hub):
    store = hub.store
    await store_table(hub, one_hand_game("alone").finish_hand())
    await store_table(hub, one_hand_game("t", ("ann", "bo", None, None), "friends").finish_hand())
    await store_table(hub, Seated(table_id="going").deal().steps(2))
    await store.guests.rename("ann", "Annabel")
    await store.chats.say("t", "ann", "My secret", 1)
    await store.chats.say("t", "bo", "Hello", 2)
    await store.seat_links.issue("going", "ann", "token", 2**60)
    await shelf.keep(store, shelf.imported(read_record(TEXT), "ann"))
    shares = {}
    for table_id, owner in ("alone", "bo"), ("t", "ann"), ("t", "bo"):
        shares[table_id, owner] = shelf.shared(await shelf.find(store, table_id), 0, owner)
        await shelf.keep(store, shares[table_id, owner])
    await keep_review(hub, "t", 0, 5)
    await keep_review(hub, "t", 1, 6, asked_by="bo")
    watching = await Line(hub, "bo").open("t")
    watching.everything_sent()

    await erase(hub, "ann")

    sent = "".join(watching.everything_sent())
    assert "Former player" in sent and "Hello" in sent and "My secret" not in sent
    await watching.close()
    going = await store.log.load("going")
    assert (going.players, going.host) == ((None, "bo", "cy", "di"), "bo")
    rows = {name: await store.database.rows(t.select()) for name, t in metadata.tables.items()}
    for trace in "Annabel", "My secret", "'alone'", "Zoë":
        assert trace not in str(rows)
    assert {name for name in rows if "'ann'" in str(rows[name])} == set()
    assert await store.studies.owned_by("bo") == [shares["t", "bo"].id]
    theirs = await record_of(store, "bo", inf)
    assert theirs.games[0].opponents == ["Lark", "Former player"]
    assert theirs.figures.points_lost == 6
    kept = await shelf.find(store, shares["t", "bo"].id)
    assert '[North "Former player"]' in shelf.as_pbn(
        kept.hands, await store.guests.names(kept.players)
    )
