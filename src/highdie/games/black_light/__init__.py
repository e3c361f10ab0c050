"""Black Light is a horror game of light and black dice."""
