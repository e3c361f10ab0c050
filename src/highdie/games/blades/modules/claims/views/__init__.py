"""Builds the view models for claims and their maps."""
