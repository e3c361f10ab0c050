"""Keeps tables in SQL. A move is one transaction."""
