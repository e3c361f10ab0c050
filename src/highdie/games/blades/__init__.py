"""Blades in the Dark."""
