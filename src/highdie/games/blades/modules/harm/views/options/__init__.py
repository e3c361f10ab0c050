"""Adds the options of harm and healing to "What can I do now?"."""
