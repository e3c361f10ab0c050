"""Serves the HTTP API, the pages and their live updates. No rule lives here, and no game is named."""
