"""HTTP, WebSockets and the bots' workers. Its routes and messages are internal to the page."""
