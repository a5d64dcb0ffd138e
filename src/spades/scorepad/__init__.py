"""A scorepad for a table with real cards: plain functions of values."""
