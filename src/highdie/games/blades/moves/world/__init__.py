"""The world around the crew."""
