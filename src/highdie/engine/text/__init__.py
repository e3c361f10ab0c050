"""This package holds languages, and the renaming of a game's words."""
