"""Lessons, puzzles, a player's own mistakes, and the coach."""

import pytest

from spades.coach.results import Choice, Decision, SeatReview
from spades.features.learn.puzzles.puzzle import shipped
from spades.offline.thinking import Thinking
from spades.rules import Rules
from spades.tables import events as ev
from spades.tables import playing
from spades.tables.ids import review_id
from tests.app.hosts import NoKernel, on
from tests.app.samples import store
from tests.offline.browser import Tab
from tests.tables.seated import RATED, Seated

pytestmark = pytest.mark.anyio
RULES = Rules(blind_nil="off", hands=1)
COSTS = {3: 0, 4: 2} | {bid: 9 + bid for bid in range(14) if bid not in (3, 4)}


@pytest.fixture
async def coach(host):
    """The real one, in this process."""
    host.think_with(Thinking(Tab(), lambda: True))


class FindsOneSlip(NoKernel):
    """The bid of 1, where 3 is best and 4 is near it."""

    def __init__(self, theme, cost):
        self.theme, self.cost = theme, cost

    async def review(self, hand, seat):
        choices = tuple(
            Choice(f"Bid {bid}", bid, (), lost, 0.5, not lost, f"−{lost} pts", f"Not {bid}.")
            for bid, lost in COSTS.items()
        )
        cost, told = self.cost, (0, 0, "bid", None, "Bid 1", "mistake", "Why.", "Bid 3")
        slip = Decision(*told, cost, 0, cost / 1000, choices=choices, theme=self.theme)
        return SeatReview(0, (slip,), cost, 0, 0)


async def reviewed_game(host, page, table_id, theme, cost, practice=False):
    me = page.player
    seated = Seated((me, None, None, None), RULES, "bots", table_id).deal()
    seated.log([ev.BidMade(0, 1, me)])
    if practice:
        seated.do(playing.take_back, me, 0, seated.table.decision).log([ev.BidMade(0, 1, me)])
    host.think_with(FindsOneSlip(theme, cost))
    await page.review(await store(page, seated.finish_hand()), 0)


async def test_every_lesson_opens(page):
    lessons = await page.ask("GET", "/lessons")
    assert lessons["basics"] and lessons["strategies"]
    for lesson in lessons["basics"] + lessons["strategies"]:
        assert (await page.ask("GET", f"/lessons/{lesson['name']}"))["steps"]
    await page.ask("GET", "/lessons/nothing", status=400)


async def test_a_puzzle_is_asked_answered_and_replayed_without_the_kernel(page):
    puzzle = shipped()[(await page.ask("GET", "/puzzles"))["puzzles"][0]["id"]]
    path = f"/puzzles/{puzzle.id}"
    assert (await page.ask("GET", path))["rating"] == puzzle.rating
    assert (await page.ask("GET", f"{path}/answers/{puzzle.right[0].split()[0]}"))["right"]
    assert (await page.ask("GET", f"{path}/replay"))["move"] == puzzle.at
    await page.ask("GET", "/puzzles/nothing", status=404)


@on("sqlite", "postgresql", "offline")
async def test_the_costliest_kind_is_named_and_each_big_mistake_comes_back(host, page):
    assert (await page.ask("GET", "/mistakes"))["hands"] == 0
    await reviewed_game(host, page, "a", "read-the-bids", 30)
    await reviewed_game(host, page, "b-b", "bid-realistically", 25)
    await reviewed_game(host, page, "c", "bid-realistically", 8)
    await reviewed_game(host, page, "old", None, 12)
    await reviewed_game(host, page, "practice", "read-the-bids", 90, practice=True)

    found = await page.ask("GET", "/mistakes")
    kinds = [(it["theme"]["lesson"], it["mistakes"], it["points"]) for it in found["kinds"]]
    assert (found["hands"], kinds) == (4, [("bid-realistically", 2, 33), ("read-the-bids", 1, 30)])
    ids = [each["id"] for each in found["puzzles"]]
    assert ids == [f"{review_id(game)}-0-0" for game in ("a", "b-b", "old")]
    if host.stranger:
        assert (await host.stranger().ask("GET", "/mistakes"))["puzzles"] == []

    question = await page.ask("GET", f"/mistakes/{ids[1]}")
    assert (question["task"], question["rating"]) == ("Find a better bid.", None)
    told = [await page.ask("GET", f"/mistakes/b-b-0-0/answers/{bid}") for bid in "341"]
    assert [(each["right"], each["verdict"]) for each in told] == [
        (True, "Right."),
        (True, "Right, and so is a bid of 3."),
        (False, "Best was a bid of 3."),
    ]
    assert [each["reason"] for each in told] == ["Why.", "Not 4.", "Why."]
    assert (await page.ask("GET", "/mistakes/b-b-0-0/answers/7"))["reason"] == "Not 7."
    for no_mistake in "a", "a-0-1", "a-0-999":
        assert "puzzle" in (await page.ask("GET", f"/mistakes/{no_mistake}", status=404))["error"]
    await page.ask("GET", "/mistakes/a-0-%C2%B2", status=404)
    assert "no such game" in (await page.ask("GET", "/mistakes/gone-0-0", status=404))["error"]


@on("sqlite")
async def test_a_check_is_only_for_unrated_bots_and_never_holds_a_move_up(host, page):
    host.think_with(host.process.bots)

    async def check(table_id, kind="bots", move="13", other=None, **settings):
        seated = Seated((page.player, other, None, None), RULES, kind, table_id, **settings)
        if kind == "friends":
            seated.log([ev.Started()])
        await page.open(await store(page, seated.deal()))
        reply = await page.command("check", seat=0, decision=page.table.decision, move=move)
        assert page.table.game.bids[0] is None
        return reply

    assert (await check("no-coach", hints=True))["text"] is None
    assert "not a legal" in (await check("bad", move="AS", hints=True))["reason"]
    assert "rated" in (await check("rated", **RATED))["reason"]
    friends = await check("friends", "friends", other="bo", hints=True)
    assert "only at a table of bots" in friends["reason"]


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["standard", "solo"])
async def test_a_blunder_is_warned_of_and_comes_back_as_a_puzzle(page, coach, rules):
    table_id = await page.start(rules=rules)
    await page.my_turn()
    now = {"seat": page.view.seat, "decision": page.table.decision}
    assert (await page.command("check", **now, move="13"))["text"].startswith("That would c")
    await page.do("bid", **now, bid=13)
    await page.play_hand()
    await page.review(table_id, now["seat"])

    mistakes = await page.ask("GET", "/mistakes")
    assert mistakes["kinds"][0]["mistakes"] >= 1
    asked = [await page.ask("GET", f"/mistakes/{each['id']}") for each in mistakes["puzzles"]]
    bid = mistakes["puzzles"][[each["task"] for each in asked].index("Find a better bid.")]
    assert not (await page.ask("GET", f"/mistakes/{bid['id']}/answers/13"))["right"]


@pytest.mark.slow
async def test_the_coach_is_asked_about_a_hand_and_gives_a_hint_at_a_table(page, coach):
    hand = "AS,KS,4S,3S,AH,KH,7H,KD,8D,5D,2D,9C,2C"
    answer = await page.ask("GET", f"/ask?hand={hand}&bids=3,nil")
    assert answer["advice"]["count"]["chances"]["AS"] == 1
    assert "twice" in (await page.ask("GET", f"/ask?hand={hand},AS", status=400))["error"]

    await page.start(level="expert")
    await page.my_turn()
    hint = await page.command("hint", seat=2, decision=page.table.decision)
    assert hint["advice"]["choices"][0]["label"].startswith("Bid")
