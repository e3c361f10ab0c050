"""Adds the options of heat to "What can I do now?"."""
