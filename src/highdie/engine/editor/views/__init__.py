"""Builds the view models of the homebrew page and its forms."""
