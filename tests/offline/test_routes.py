import re

from spades.features import IN_A_BROWSER, ON_A_SERVER, routes_of

NEED_A_SERVER = re.compile(
    r"/(me|sign-in|rating|leaderboard|match|blocks|daily|sets|challenges|privacy|progress)\b"
    r"|/scorepads/for|/(tournaments|clubs|people|hiding|invitations|codes?|push|sharing)\b"
    r"|/(invite|shares|reports|open-chat)$"
    r"|^DELETE /record$"  # Each host has its own.
)


def test_both_hosts_have_the_very_same_handlers_but_for_what_needs_other_people():
    served, in_a_browser = routes_of(ON_A_SERVER), {it.handler for it in routes_of(IN_A_BROWSER)}
    assert len(served) > 40
    for route in served:
        address = f"{route.method} {route.path}"
        assert route.handler in in_a_browser or NEED_A_SERVER.search(address), address
