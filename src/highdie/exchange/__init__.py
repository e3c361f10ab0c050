"""Import and export. A game's own formats are found through the `highdie.formats` entry point."""
