"""The server's part, played without a server."""
