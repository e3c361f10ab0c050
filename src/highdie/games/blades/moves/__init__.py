"""The rules of Blades, a file for each chapter."""
