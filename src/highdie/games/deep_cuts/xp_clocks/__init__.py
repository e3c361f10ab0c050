"""One store of xp, counted in clocks, takes the place of the xp tracks."""
