"""The variant declares itself to the engine."""

from pathlib import Path

from highdie.engine.game import Variant
from highdie.engine.words import msg

THREAT_ROLL = Variant(
    id="threat-roll",
    name=msg("Deep Cuts: threat roll").text,
    game="blades",
    about=msg(
        "Roll against named threats, push to lessen them, and gain edge. Some numbers are unverified, "
        "and are house rules."
    ),
    lab_note=msg("These are action rolls, and not the threat rolls that this table makes."),
    needs=("stress",),
    folder=Path(__file__).parent,
    rules=("highdie.games.deep_cuts.threat_roll",),
    views=("highdie.games.deep_cuts.threat_roll.views",),
    campaign="highdie.games.deep_cuts.threat_roll.simulation:CAMPAIGN",
)
