"""Serves the Lab page."""
