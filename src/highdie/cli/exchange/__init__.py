"""Holds the commands that take files in and out."""
