"""Builds the view models for inventing and crafting."""
