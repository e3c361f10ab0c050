"""Declares the factions' pages, which share the crew's tab."""

from highdie.engine.navigation import Page
from highdie.engine.words import msg

FACTIONS_PAGE = Page("factions", msg("Factions"), tab="crew")
FACTION_PAGE = Page("faction", tab="crew")
