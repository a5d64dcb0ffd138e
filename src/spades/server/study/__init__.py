"""What players do with finished hands: review, replay, share, import, and their record."""
