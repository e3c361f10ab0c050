"""Builds the view models for harm and healing."""
