"""Builds the view models for the xp review that follows a score."""
