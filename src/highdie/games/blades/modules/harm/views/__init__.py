"""View models for harm and healing."""
