"""The log: how an entry is written, stored and read back."""
