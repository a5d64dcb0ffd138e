"""`spades`, with bots that remark on their first card: `Server(..., command=REMARKING)`."""

import sys

from spades.bots.choose import decide

REMARKING = (sys.executable, "-P", __file__)


async def remark_on_the_first_card(_, deadline, level, view, seed):
    first = view.phase == "playing" and view.trick_number == 1
    return decide(level, view, seed)._replace(remark=f"Seat {view.seat}." if first else None)


if __name__ == "__main__":
    from spades.cli import main
    from spades.server.jobs.bots import Bots

    Bots.choose_by = remark_on_the_first_card
    main()
