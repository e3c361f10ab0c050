"""Turns what a pack declares into sheets, tracks, options, triggers and moves, for any game.

A game lists the package among its `rules`, declares its `SheetKind`s and `NamedValue`s, and wraps the steps of `steps`.
"""
