"""View models for stress and what it pays for."""
