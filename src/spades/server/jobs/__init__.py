"""Work that is too slow for the event loop: bots' moves, hints and reviews."""
