"""Where items stand on the page that copies a scoundrel."""

from highdie.engine.hooks import view_model
from highdie.games.blades.views.copying import drawn

ITEMS_PART = view_model("load/copying.html", slot="copy-lists", order=10)(drawn)
