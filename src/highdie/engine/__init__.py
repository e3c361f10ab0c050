"""The rules engine is pure, and knows no game by name.

A game's author imports the modules at this level. The subpackages are the machinery that runs a game.
"""
