"""What the page and the server say to each other.

`scripts/write_message_types.py` turns these models into `web/src/net/messages.ts`.
"""

PROTOCOL = 1
"""Raise it when a change would confuse a page that is still open: that page is told to reload."""
