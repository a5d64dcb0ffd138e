"""Duplicate Spades: everyone plays the same cards in the same seat, and the scores are compared."""
