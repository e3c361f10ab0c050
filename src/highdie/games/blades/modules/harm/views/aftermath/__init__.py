"""Builds the view models for what harm adds to the steps after a score."""
