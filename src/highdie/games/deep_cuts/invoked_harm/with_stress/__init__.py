"""What invoked harm does with stress and trauma."""
