"""Builds the view models for what cohorts add to the steps after a score."""
