"""Holds the tools for a designer. Each one plays the real moves, and holds no rule of its own."""
