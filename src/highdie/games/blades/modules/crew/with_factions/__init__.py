"""These rules join the crew to the factions."""
