"""View models for the xp review that follows a score."""
