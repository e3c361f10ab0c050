"""The built-in games and variants. Each is found through the `highdie.games` entry point."""
