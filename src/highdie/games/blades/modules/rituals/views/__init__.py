"""View models for learning and performing rituals."""
