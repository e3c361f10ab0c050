"""Names the chosen vice on the last page of creation."""

from highdie.engine.words import Term
from highdie.games.blades.modules.vice.purveyors import VICE_SHEET
from highdie.games.blades.views.creation import StepSummary

VICE_SUMMARY = StepSummary("vice", lambda play, id: [Term("vices", VICE_SHEET(play, id).vice)])
