"""What heat adds to "What can I do now?"."""
