"""Released lists of Blades that its modules now make between them."""

from highdie.engine.assembly.declarations import declared_by
from highdie.engine.hooks import Helpers
from highdie.games.blades.game import BLADES

_DECLARED = declared_by(BLADES)

FACTS = _DECLARED.facts
CREW_QUESTIONS = DOWNTIME_QUESTIONS = tuple(
    rule for each in _DECLARED.of_type(Helpers) for rule in each.by_name.values()
)
