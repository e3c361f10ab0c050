"""Holds the forms in which a GM writes a table's own rules, for any game.

A game lists the package among its `rules`, declares its `HomebrewKind`s, and has a move `brew` that calls `write`.
"""
