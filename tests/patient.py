"""`spades`, which waits for pages however slow the machine: `Server(..., command=PATIENT)`.

Otherwise it would deal without a page's entropy, or a stand-in take a card from under a test.
"""

import sys

PATIENT = (sys.executable, "-P", __file__)

if __name__ == "__main__":
    from spades.cli import main
    from spades.features.matches import matching
    from spades.tables import fold

    fold.ENTROPY_WAIT_MS = fold.NEXT_HAND_WAIT_MS = 600_000
    matching.CLOCK_SECONDS = 0
    main()
