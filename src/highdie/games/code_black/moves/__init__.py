"""These files hold the variant's own moves and prompts, and its changes to those of Blades."""
