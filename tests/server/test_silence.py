import pytest
from websockets.exceptions import ConnectionClosed

from tests.guests import friends_table
from tests.servers import Server


def test_a_page_whose_heartbeat_stops_is_away_though_its_socket_is_open(tmp_path):
    with Server(tmp_path, silent_seconds=0.5, away_seconds=0.1) as server:
        # The host never sends a heartbeat, and so is not held to one.
        guests, (host, frozen) = friends_table(server, people=2)
        seat = frozen.room["you"]
        frozen.socket.send('{"type":"ping"}')

        host.until(lambda: host.room["seats"][seat]["stand_in"])
        with pytest.raises(ConnectionClosed, match="1013"):
            frozen.until(lambda: False)

        guests[1].join(host.room["id"])
        host.until(lambda: not host.room["seats"][seat]["stand_in"])
