"""This package holds the module's view models for what follows a score."""
