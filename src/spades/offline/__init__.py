"""Answers the page with no server: this runs in a worker, in the player's own browser."""
