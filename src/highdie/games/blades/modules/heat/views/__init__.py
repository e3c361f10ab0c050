"""View models for heat, the wanted level and entanglements."""
