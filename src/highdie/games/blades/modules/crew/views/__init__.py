"""Builds the view models for the crew's pages."""
