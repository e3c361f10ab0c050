"""View models for claims and their maps."""
