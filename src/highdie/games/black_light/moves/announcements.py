"""A table's webhook hears what the Agents bring home."""

from highdie.engine.announcements import Announcement

PAYOFF = Announcement("return_home")
