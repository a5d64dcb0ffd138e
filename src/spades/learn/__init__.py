"""Lessons and puzzles, as plain functions of values."""
