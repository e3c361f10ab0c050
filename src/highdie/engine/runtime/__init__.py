"""Makes a move, or works out its odds, and keeps a table's state and log."""
