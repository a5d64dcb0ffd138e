"""The server: `http/` answers requests, `live/` holds the open tables, `jobs/` runs the bots."""
