"""Puts stress and trauma on the page that copies a scoundrel."""

from highdie.engine.hooks import view_model
from highdie.games.blades.views.copying import drawn

STRESS_PART = view_model("stress/copying.html", slot="copy-wear", order=10)(drawn)
