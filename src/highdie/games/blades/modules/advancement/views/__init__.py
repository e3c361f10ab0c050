"""View models for xp and advancement."""
