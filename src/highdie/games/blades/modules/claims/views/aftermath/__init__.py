"""Builds the view models for what claims add to the steps after a score."""
