"""Seats, clocks and deals around a game: commands in, events out, and no I/O."""
