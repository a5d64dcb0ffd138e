"""What the page and the server say to each other.

`scripts/write_message_types.py` turns these models into `web/src/net/messages.ts`.
"""

PROTOCOL = "2ec79dda9bcd"
"""A hash of the messages, which that script writes. A page with another is told to reload."""
