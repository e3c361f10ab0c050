"""Posts a table's news to its Discord webhook."""
