"""This package turns what a pack declares into sheets, tracks, options, triggers and moves. It names no game.

A game lists the package among its `rules`, declares its `SheetKind`s and `NamedValue`s, and wraps the steps of `steps`.
"""
