"""Decides what a seat may see of the table and of its rules."""
