numbers:
  patience_segments: 4
