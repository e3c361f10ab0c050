"""Builds the view models for gangs and experts."""
