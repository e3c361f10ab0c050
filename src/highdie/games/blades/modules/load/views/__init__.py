"""View models for what a scoundrel carries."""
