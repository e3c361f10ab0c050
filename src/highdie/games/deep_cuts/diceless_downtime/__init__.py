"""What follows a score is worked out, and not rolled."""
