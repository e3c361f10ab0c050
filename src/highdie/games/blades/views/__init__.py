"""This package holds the view models of the core."""
