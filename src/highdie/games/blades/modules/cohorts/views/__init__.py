"""View models for gangs and experts."""
