"""People: their faces and secrets, their ratings, and who is matched with whom. No I/O."""
