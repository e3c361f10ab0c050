"""Holds the view models of the templates that serve every game. Each file here is found by itself."""
