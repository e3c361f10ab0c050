"""The crew among the factions."""
