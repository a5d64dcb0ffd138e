"""Logs, with snapshots that some release made. `python -m tests.store.golden` renews them."""

import json
import lzma
import sys
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from spades import Rules
from spades.app.format import SNAPSHOT_VERSION, decode, decode_table, encode, encode_table
from spades.rules import PRESETS, ThrowIn
from spades.tables import events as ev
from spades.tables import playing, seating
from spades.tables.fold import advance, table_from
from tests.games import deal_with
from tests.tables.seated import Seated

FILE = Path(__file__).with_name("golden.json.xz")


def stored():
    return json.loads(lzma.decompress(FILE.read_bytes()))


def tables_of(log):
    first, *rest = (ev.Entry(at, decode(body)) for at, body in log)
    return list(accumulate(rest, advance, initial=table_from("t", [first])))


def misread(golden):
    """The events after which a snapshot, as read today, is not what the log now folds to."""
    return [
        game["log"][int(index)][1]
        for game in golden["games"]
        for tables in [tables_of(game["log"])]
        for index, snapshot in game["snapshots"].items()
        if decode_table(snapshot) != tables[int(index)]
    ]


def _eventful():
    seated = Seated(("ann", "bo", None, "di"), Rules(nil_exchange=2), clock=30)
    listed = replace(seated.table.settings, listed=True, clock=20)
    seated.log([ev.Continued((1, 0)), ev.Requested("key"), ev.Configured(listed)]).wait(1)
    seated.log([ev.Seated(2, "cy"), ev.Swapped(1, 3), ev.Removed("eve"), ev.Readmitted("eve")])
    seated.log([ev.EntropyAdded(0, "a")]).deal().log(map(ev.Looked, range(4)))
    seated.log(map(ev.BidMade, range(4), (0, 3, 4, 3))).steps(5).wait(1)
    seated.log([ev.TookBack(0, 11), ev.StoodIn(1, "clock"), ev.Returned(1), ev.ClockRestarted()])
    for weaker in "casual", "hurried":
        move = seated.table.game.view(seated.table.game.turn).legal_moves[0]
        seated.log([ev.event_of(move, None, weaker, "A remark.")])
    seated.do(seating.leave, "di").finish_hand().do(playing.next_hand, "ann", 1).wait(20).steps(2)
    return seated.log([ev.Merged("bo", "flo"), ev.Abandoned(), ev.Rematched("u"), ev.Closed()])


def _games():
    yield _eventful()
    rules = Rules.preset("cookout")
    yield Seated(rules=rules).deal(deal_with(rules)).log([ev.event_of(ThrowIn(0), "ann")])
    for preset in PRESETS:
        yield Seated(rules=Rules.preset(preset)).deal().finish_hand()


def _game(seated):
    log = [(entry.at, encode(entry.event)) for entry in seated.entries]
    # A card shows in the tables that follow it.
    wanted = (n for n, entry in enumerate(seated.entries) if not isinstance(entry.event, ev.Moved))
    tables = tables_of(log)
    return {"log": log, "snapshots": {index: encode_table(tables[index]) for index in wanted}}


if __name__ == "__main__":
    if FILE.exists() and stored()["version"] == SNAPSHOT_VERSION and misread(stored()):
        sys.exit("Stored snapshots would be misread: raise SNAPSHOT_VERSION first.")
    golden = {"version": SNAPSHOT_VERSION, "games": list(map(_game, _games()))}
    FILE.write_bytes(lzma.compress(json.dumps(golden).encode()))
