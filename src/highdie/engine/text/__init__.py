"""Languages, and the renaming of a game's words."""
