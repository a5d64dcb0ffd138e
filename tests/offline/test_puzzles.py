import pytest

from spades.learn.puzzles.puzzle import shipped
from tests.offline.browser import Tab

pytestmark = pytest.mark.anyio


async def test_a_puzzle_is_asked_answered_and_replayed_without_the_kernel():
    tab = Tab(kernel=False)
    puzzle = shipped()[(await tab.ask("GET", "/puzzles"))["puzzles"][0]["id"]]
    path = f"/puzzles/{puzzle.id}"
    assert (await tab.ask("GET", path))["rating"] == puzzle.rating
    assert (await tab.ask("GET", f"{path}/answers/{puzzle.right[0].split()[0]}"))["right"]
    assert (await tab.ask("GET", f"{path}/replay"))["move"] == puzzle.at
    await tab.ask("GET", "/puzzles/nothing", status=404)
