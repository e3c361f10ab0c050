"""The view models work out what Black Light's templates show, so that no template holds a rule."""
