"""`spades`, with bot workers at ordinary priority: `Server(..., command=EAGER)`.

A review takes only the CPU that nobody else wants, and beside other tests there is none. Nor does a
slow move or hint cost it a worker, which would leave the next test with no coach.
"""

import os
import sys

EAGER = (sys.executable, "-P", __file__)

if __name__ == "__mp_main__":
    os.nice = lambda _: 0
elif __name__ == "__main__":
    from spades.cli import main
    from spades.server.jobs import bots

    bots.LIMIT_S = bots.HINT_WAIT_S = bots.HINT_LIMIT_S = 120
    main()
