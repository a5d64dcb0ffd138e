"""A bot's reason for an unusual card is stored with it, and sent only once the hand is over."""

from unittest.mock import patch

import pytest

from spades import Bid, Play, Rules
from spades.bots.decision import Decision
from spades.tables import events as ev
from spades.tables import playing
from tests.databases import migrated_file
from tests.server.processes import Socket, eventually, open_process, store_table
from tests.tables.seated import Seated

REMARK = "I had my reasons."


def remarking(level, view, seed):
    move = view.legal_moves[-1]
    return Decision(move, REMARK if isinstance(move, Play) and len(view.plays) < 4 else None)


@pytest.mark.anyio
async def test_a_remark_waits_for_the_result(tmp_path):
    seated = Seated((None, None, "ann", None), kind="bots").deal()
    async with open_process(migrated_file(tmp_path / "spades.db")) as process:
        await store_table(process, seated)
        with patch("spades.app.ports.thinker.decide", remarking):
            page = await Socket(process, "ann").open()
            for _ in range(14):
                await eventually(lambda: page.room.table.game.turn == 2)
                move = page.room.table.game.view(2).legal_moves[-1]
                await page.room.act(lambda t, move=move: playing.move(t, "ann", t.decision, move))
                process.hub.wake_bots(page.room)
            await eventually(lambda: page.room.table.hands_played)
    plays = [state["play"] for state in page.heard if state.get("play")]
    assert [play["phase"] for play in plays if play["remarks"]] == ["dealing"]
    assert plays[-1]["remarks"][0] == {"seat": 0, "text": REMARK}


def test_a_remark_goes_with_a_card_that_is_taken_back():
    seated = Seated(("ann", None, None, None), kind="bots").deal().steps(5)
    card = seated.table.game.view(1).legal_moves[0]
    seated.do(playing.bot_move, seated.table, card, remark=REMARK)
    assert len(seated.table.remarks) == 1
    assert seated.do(playing.take_back, "ann", 0, seated.table.decision).table.remarks == ()


def test_a_remark_on_a_bid_outlasts_a_later_take_back():
    seated = Seated(("ann", None, None, None), kind="bots").deal().step()
    seated.do(playing.bot_move, seated.table, Bid(1, 3), remark=REMARK).steps(3)
    seated.do(playing.take_back, "ann", 0, seated.table.decision)
    assert [made.remark for made in seated.table.remarks] == [REMARK]


def test_a_bot_is_shown_the_hands_of_its_present_partner():
    seated = Seated(("ann", "bo", None, None), rules=Rules(blind_nil="off", target=2000)).deal()
    for _ in range(2):
        seated.finish_hand().log([ev.Ready(0), ev.Ready(1)]).wait(30)
    sheet = tuple((hand.bids, hand.tricks) for hand in seated.table.results)
    assert len(sheet) == 2 and seated.table.bots_view(2).earlier == sheet
    seated.log([ev.Seated(0, "cy")])
    assert (seated.table.bots_view(2).earlier, seated.table.bots_view(3).earlier) == ((), sheet)
