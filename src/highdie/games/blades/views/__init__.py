"""View models for the pages of Blades' core."""
