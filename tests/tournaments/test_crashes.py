import sys
import time
from contextlib import suppress

import httpx2
from websockets.exceptions import ConnectionClosed

from tests.guests import Guest
from tests.servers import Server
from tests.tournaments import dying

ONE_HAND = {"format": "swiss", "rounds": 2, "length": {"hands": 1}}


def test_a_kill_as_a_round_starts_or_a_game_ends_loses_and_doubles_nothing(tmp_path, db):
    with Server(tmp_path, db, command=(sys.executable, dying.__file__)) as server:
        ann = Guest(server)
        setup = {"name": "Tuesday", "venue": "online", "partners": "changing", "rules": "standard"}
        path = f"/api/tournaments/{ann.post('/api/tournaments', json=setup).json()['id']}"

        def change(type, **fields):
            answer = ann.post(path, json={"change": {"type": type, **fields}})
            assert answer.status_code == 200, answer.text

        def once(condition):
            for _ in range(600):
                if found := condition(ann.get(path).json()):
                    return found
                time.sleep(0.05)
            raise AssertionError(server.log)

        def comes_back():
            assert server.process.wait(30) == -9
            server.start()

        change("plan", stages=[ONE_HAND])
        change("join", entry={"names": ["Ann"]})
        change("enter", entries=[{"names": [name]} for name in "BCDEFGHIJKL"])
        with suppress(httpx2.TransportError):
            change("draw", after=0)
        comes_back()
        change("draw", after=0)
        game = once(lambda state: state["you"]["game"]["table_id"] and state["you"]["game"])
        tab = ann.join(game["table_id"])
        change("stop_waiting", game=game["id"])
        with suppress(ConnectionClosed):
            tab.play_until(lambda: False)
        comes_back()

        result = once(lambda state: state["you"]["game"]["result"])
        assert result["scores"] == [it["score"] for it in ann.join(game["table_id"]).play["sides"]]
        board = ann.get(f"{path}/board").json()
        (games,) = (each["games"] for each in board["rounds"])
        assert [
            Guest(server).join(it["table_id"]).room["status"]
            for it in games
            if it["id"] != game["id"]
        ] == ["waiting"] * 2
        assert sum(row["wins"] + row["losses"] for row in board["standings"]) == 4
        lines = [line["text"].split()[0] for line in ann.get(f"{path}/log").json()]
        assert (lines.count("Drew"), lines.count("Result:")) == (1, 1)
