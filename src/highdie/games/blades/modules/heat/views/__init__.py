"""Builds the view models for heat, the wanted level and entanglements."""
