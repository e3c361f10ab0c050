"""The parts of Blades that a table can do without. Each folder declares a `MODULE`."""
