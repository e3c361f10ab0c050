"""Where the vice stands on the page that copies a scoundrel."""

from highdie.engine.hooks import view_model
from highdie.games.blades.views.copying import drawn

VICE_PART = view_model("vice/copying.html", slot="copy-who", order=10)(drawn)
