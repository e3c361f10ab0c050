"""The commands that take files in and out."""
