"""This package holds the module's view models."""
