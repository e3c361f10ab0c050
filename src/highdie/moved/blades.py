"""Released lists of Blades that its modules now make between them."""

from highdie.engine.assembly.declarations import declared_by
from highdie.games.blades.game import BLADES
from highdie.moved.template_helpers import released_helpers

FACTS = declared_by(BLADES).facts
CREW_QUESTIONS = tuple(released_helpers("blades", "blades.moves.crew").values())
DOWNTIME_QUESTIONS = tuple(released_helpers("blades", "blades.moves.downtime").values())
