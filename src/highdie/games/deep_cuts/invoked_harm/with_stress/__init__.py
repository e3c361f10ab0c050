"""These rules join invoked harm to stress and trauma."""
