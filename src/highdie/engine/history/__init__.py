"""This package decides how an entry is written, stored and read back."""
