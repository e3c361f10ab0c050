"""Adds fatal harm to the recap's turning points."""

from highdie.games.blades.recap import TurningPoints

FATAL_HARM_TURNS = TurningPoints("fatal_harm", moves=("rule_on_harm",), prompts=("fatal_harm",))
