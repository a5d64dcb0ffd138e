"""`spades serve --bot`."""

import shlex
import sys

import pytest

from spades.server.config import BadConfig, load_config
from tests.guests import Guest
from tests.servers import Server

ANSWERS = {
    "nine": "{'bid': 9} if {'bid': 9} in legal else legal[0]",
    "hangs": "time.sleep(600)",
    "cheats": "{'card': 'ZZ'}",
    "dies": "sys.exit(3)",
}


def flag(name):
    code = (
        "import json, sys, time\nfor line in sys.stdin: "
        f"legal = json.loads(line)['legal']; print(json.dumps({ANSWERS[name]}), flush=True)"
    )
    return f"--bot={name}={shlex.join([sys.executable, '-c', f'exec({code!r})'])}"


def first_hand(server, partner):
    guest = Guest(server)
    tab = guest.join(guest.new_table(partner=partner, rules="blind_nil=off"))
    return tab.play_until(lambda: tab.play["last_trick"] and len(tab.play["hand"]) < 11)


def test_an_engine_is_offered_and_plays_and_casual_carries_on_without_it(tmp_path):
    with Server(tmp_path / "with", tmp_path / "db", arguments=[flag("nine")]) as server:
        guest = Guest(server)
        assert guest.get("/api/home").json()["levels"][-1]["name"] == "nine"
        table_id = guest.new_table(partner="nine", rules="blind_nil=off")
        tab = guest.join(table_id)
        tab.play_until(lambda: tab.play["last_trick"])
        assert [seat["engine"] for seat in tab.room["seats"]] == ["nine", None, None, None]
        assert (tab.play["seats"][0]["bid"], tab.play["casual_stood_in"]) == (9, [])
        for wish in ({"kind": "bots", "opponents": "ten"}, {"kind": "friends", "partner": "nine"}):
            answer = guest.post("/api/tables", json=wish)
            assert (answer.status_code, answer.json()["error"][:15]) == (400, "There is no bot")
    with Server(tmp_path / "without", tmp_path / "db") as guest.server:
        tab = guest.join(table_id)
        tab.play_until(lambda: tab.play["casual_stood_in"] == [0])


def test_casual_stands_in_for_an_engine_that_hangs_or_errs_and_the_log_says_why(tmp_path):
    causes = {"hangs": "no answer within", "cheats": "The answer must be", "dies": "exit code 3"}
    for name, cause in causes.items():
        limit = 0.3 if name == "hangs" else 30
        with Server(tmp_path / name, arguments=[flag(name)], bot_seconds=limit) as server:
            assert first_hand(server, name).play["casual_stood_in"] == [0]
        assert cause in server.log
        assert name != "hangs" or server.log.count("engine_failed") == 1


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("python mine.py", "write NAME=COMMAND"),
        ("my bot=python", "write NAME=COMMAND"),
        ("Expert=python", "the name Expert is taken"),
        ("a={0}\na={0}", "the name a is taken"),
        ("mine=no-such-program", "'no-such-program' is not a command"),
    ],
)
def test_a_bad_flag_is_refused_at_the_start(text, reason):
    with pytest.raises(BadConfig, match=f"^--bot cannot be .*: {reason}"):
        load_config(bot=text.format(shlex.quote(sys.executable)))
