"""View models for downtime and its activities."""
