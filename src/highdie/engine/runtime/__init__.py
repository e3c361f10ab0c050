"""This package makes a move, or works out its odds, and keeps a table's books."""
