"""Hard time brings a trauma."""

from highdie.engine.hooks import after
from highdie.engine.modifiers import Bonuses
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.payoff import AT_PAYOFF
from highdie.games.blades.modules.prison.incarceration import do_hard_time
from highdie.games.blades.modules.stress.stress import suffer_trauma
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target

TO_NO_PRISON_TRAUMA = Target(
    "no_prison_trauma", msg("No trauma from prison"), msg("Spares a prisoner the trauma of a bad roll."), AT_PAYOFF
)


@after(do_hard_time)
def _scarred(play: Play, prisoner: str, bonuses: Bonuses) -> None:
    if not bonuses.applying(TO_NO_PRISON_TRAUMA.id):
        suffer_trauma(play, prisoner)
