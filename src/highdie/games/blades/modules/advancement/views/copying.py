"""Puts xp on the page that copies a scoundrel."""

from highdie.engine.hooks import view_model
from highdie.games.blades.modules.advancement.views.sheet import xp_track
from highdie.games.blades.views.copying import drawn

XP_PART = view_model("advancement/copying.html", slot="copy-growth")(xp_track)
TRIGGER_FIELD = view_model("advancement/own_trigger.html", slot="identity", order=60)(drawn)
