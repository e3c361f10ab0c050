"""Builds the view models for the pages of Blades' core."""
