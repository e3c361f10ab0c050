"""Tools for a designer: each one plays the real moves, and holds no rule of its own."""
