"""Black Light, a horror game of light and black dice."""
