"""View models for the crew's pages."""
