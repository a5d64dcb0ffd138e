"""Deals and dealers drawn from the test's name, so that a run can be repeated.

`DEALS=anything pytest` draws others, and a test must hold for any. The name and a mark for each
draw are in a file, so a server that is shared, restarted or one of several draws in step.
"""

import os
from pathlib import Path
from random import Random
from types import SimpleNamespace

from spades.tables import shuffle

FILE = "TEST_DRAWS_FILE"
# A page's entropy is a hash of its key, the table, the deal's number and the seal. The first two
# are new in each run, and give way to the player's number.
IN_A_PAGE = r"""(player) => {
    const { encode } = TextEncoder.prototype;
    TextEncoder.prototype.encode = function (text = "") {
        return encode.call(this, text.replace(/^\w{64}:\w+(?=:\d+:\w{64}$)/, player));
    };
}"""


def begin(test):
    Path(os.environ[FILE]).write_text(f"{os.environ.get('DEALS', '')} {test} ", encoding="utf-8")


def install():
    """In this process."""
    path = Path(os.environ[FILE])

    def draw():
        with path.open("a+b") as file:
            file.write(b".")
            file.seek(0)
            return Random(file.read())

    shuffle.secrets = SimpleNamespace(
        token_hex=lambda size: draw().randbytes(size).hex(),
        choice=lambda seats: draw().choice(seats),
    )
