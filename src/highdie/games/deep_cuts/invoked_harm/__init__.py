"""Harm has no standing penalty. It is invoked to make trouble, and so is a trauma."""
