"""The aftermath of a score, and downtime."""
