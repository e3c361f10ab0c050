"""View models for inventing and crafting."""
