"""The routes that one person can use alone. Each has the address of its twin on the server."""
