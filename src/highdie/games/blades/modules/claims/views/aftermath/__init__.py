"""View models for what claims add to the steps after a score."""
