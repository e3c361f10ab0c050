"""Builds the view models for downtime and its activities."""
