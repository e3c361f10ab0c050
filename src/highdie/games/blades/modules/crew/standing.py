"""Works out the crew's tier and hold, which a war lowers."""

from highdie.engine.game import derived
from highdie.engine.modifiers import Line, line, total
from highdie.engine.moves import step
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.content import CREW_NUMBERS
from highdie.games.blades.modules.crew.politics import hold_is_lowered
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import Hold

TIER = Track("crew.tier", msg("The crew's tier"), lambda play: CREW_NUMBERS(play).top_tier)


def current_hold(play: Play) -> Hold:
    return Hold.WEAK if hold_is_lowered(play) else CREW(play).hold


def current_tier(play: Play) -> int:
    """Gives the tier that every roll and formula reads."""
    return max(0, CREW(play).tier - (CREW(play).hold is Hold.WEAK and hold_is_lowered(play)))


def tier_line(play: Play) -> Line:
    tier = current_tier(play)
    return line(msg("Tier") if tier == CREW(play).tier else msg("Tier, at war"), tier)


CURRENT_HOLD = derived("crew.current_hold")(current_hold)
CURRENT_TIER = derived("crew.current_tier")(current_tier)


def lose_hold(play: Play) -> None:
    """Weakens a strong hold, or takes a tier from a crew whose hold is weak."""
    if CREW(play).hold is Hold.STRONG:
        CREW.at(play).set(hold=Hold.WEAK)
        play.remark(msg("The crew's hold is now weak"))
    elif play.mark(TIER, by=-1):
        play.remark(msg("The crew falls to Tier {tier}", tier=CREW(play).tier))
    else:
        play.remark(msg("The crew has no hold left to lose, so its lair comes under threat"))


@step
def tier_lines(play: Play, in_prison: bool) -> list[Line]:
    """Gives the lines of the crew's tier, as it counts inside prison or outside."""
    return [tier_line(play)]


@step
def own_tier_lines(play: Play, character: str) -> list[Line]:
    """Gives the lines of the crew's tier, as it counts where a scoundrel is."""
    return tier_lines(play, False)


def own_tier(play: Play, character: str) -> int:
    return total(own_tier_lines(play, character))
