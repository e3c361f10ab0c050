"""The crew: its standing, its holdings, its cohorts and how it is made."""
