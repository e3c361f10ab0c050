"""Builds the view models for stress and what it pays for."""
