"""How the log's entries are written, indexed and read back."""
