"""Declares the pages of Black Light that have a place among the tabs."""

from highdie.engine.navigation import Page
from highdie.engine.words import msg

SHEET = Page("sheet", lambda play: msg("Agents") if play.seat.is_gm else msg("Agent"), icon="sheet", key="s", order=10)
AGENTS = Page("agents", tab="sheet")
