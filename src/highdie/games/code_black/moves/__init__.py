"""The variant's own moves and prompts, and how it changes those of Blades."""
