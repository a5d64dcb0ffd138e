"""`spades`, with bot workers at ordinary priority: `Server(..., command=EAGER)`.

A review takes only the CPU that nobody else wants, and beside other tests there is none.
"""

import os
import sys

EAGER = (sys.executable, "-P", __file__)

if __name__ == "__mp_main__":
    os.nice = lambda _: 0
elif __name__ == "__main__":
    from spades.cli import main

    main()
