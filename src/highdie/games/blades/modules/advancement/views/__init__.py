"""Builds the view models for xp and advancement."""
