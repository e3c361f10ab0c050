"""This package posts a table's news to its Discord webhook."""
