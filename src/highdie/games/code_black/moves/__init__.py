"""Holds Code Black's own moves and prompts, and its changes to those of Blades."""
