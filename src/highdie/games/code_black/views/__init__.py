"""Builds the view models for Code Black's templates."""
