"""Puts heat on the page that copies the crew."""

from highdie.engine.hooks import view_model
from highdie.games.blades.views.copying import drawn

HEAT_PART = view_model("heat/copying.html", slot="copy-standing", order=10)(drawn)
