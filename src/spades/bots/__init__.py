"""The computer players. `levels.choose` is the way in."""
