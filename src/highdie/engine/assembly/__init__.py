"""Puts a game, its modules and its variants together as the rules of one table."""
