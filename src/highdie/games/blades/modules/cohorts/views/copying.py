"""Where cohorts stand on the page that copies the crew."""

from highdie.engine.hooks import view_model
from highdie.games.blades.views.copying import drawn

COHORTS_PART = view_model("crew/copying_cohorts.html", slot="copy-holdings", order=20)(drawn)
