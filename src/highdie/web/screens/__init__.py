"""Draws what one seat sees, from the templates and that seat's view."""
