"""View models for the factions' ladder and dialogs."""
