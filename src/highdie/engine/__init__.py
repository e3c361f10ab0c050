"""The rules engine. It is pure, and knows no game by name."""
