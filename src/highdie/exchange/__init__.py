"""Imports and exports files. A game's own formats are found through the `highdie.formats` entry point."""
