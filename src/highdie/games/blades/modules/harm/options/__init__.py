"""This package lists what the module adds to "What can I do now?"."""
