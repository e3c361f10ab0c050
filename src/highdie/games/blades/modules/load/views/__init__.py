"""Builds the view models for what a scoundrel carries."""
