"""This package holds what the variant does with stress and trauma."""
