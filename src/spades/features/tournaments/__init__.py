"""Tournaments, with real cards and online. Each is a log, folded into plain values."""
