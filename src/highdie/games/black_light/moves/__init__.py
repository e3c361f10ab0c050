"""Holds the rules of Black Light, with a file for each chapter."""
