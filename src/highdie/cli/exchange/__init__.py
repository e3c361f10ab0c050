"""This package holds the commands that take files in and out."""
