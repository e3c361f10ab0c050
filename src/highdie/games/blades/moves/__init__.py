"""The rules at the core of Blades, a file for each chapter."""
