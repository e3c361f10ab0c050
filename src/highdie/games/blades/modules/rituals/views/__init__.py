"""Builds the view models for learning and performing rituals."""
