"""What harm and healing add to "What can I do now?"."""
