"""Builds the view models for the factions' ladder and dialogs."""
