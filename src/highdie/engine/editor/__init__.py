"""This package holds the forms in which a GM writes a table's own rules. It names no game.

A game lists the package among its `rules`, declares its `HomebrewKind`s, and has a move `brew` that calls `write`.
"""
