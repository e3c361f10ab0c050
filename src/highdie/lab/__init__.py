"""This package holds tools for a designer: each one plays the real moves, and holds no rule of its own."""
