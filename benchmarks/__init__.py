"""Measures highdie against its speed targets. `scripts/bench` runs it."""
