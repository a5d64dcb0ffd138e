"""Clubs: a lasting link, with members, tables, seasons and club nights."""
