"""What keeps the other tests steady."""

from types import SimpleNamespace

from tests import chance
from tests.browser.friends import play_together


def test_a_tests_name_decides_its_deals(new_player, url):
    player, hands = new_player(alwaysShowCards=True), []
    for name in "one", "one", "another":
        chance.begin(name)
        player.start(url)
        player.prompt()
        hands.append(player.held())
    assert hands[0] == hands[1] != hands[2]


def test_playing_together_stops_at_a_prompt_whenever_it_comes():
    for looks in range(4):
        prompts, answered = iter([None] * looks + ["card"] * 2), []
        player = SimpleNamespace(
            prompt_now=prompts.__next__,
            answer=answered.append,
            page=SimpleNamespace(wait_for_timeout=int),
        )
        play_together([player], lambda it=player: it.prompt_now() == "card")
        assert answered == []
