"""View models for Code Black's templates."""
