"""These functions work out what Code Black's templates show."""
