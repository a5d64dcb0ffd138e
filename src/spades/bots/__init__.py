"""The computer players. `choose.py` is the way in."""
