"""Tier and hold, and what a war takes from them."""

from highdie.engine.game import derived
from highdie.engine.modifiers import Line, line, total
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.content import To
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.faction import WAR, Hold

TIER = Track("crew.tier", msg("The crew's tier"), lambda play: play.numbers.top_tier)


def at_war(play: Play) -> bool:
    return any(faction.status == WAR for faction in play.state.factions.values())


def current_hold(play: Play) -> Hold:
    return Hold.WEAK if _shaken(play) else play.crew.hold


def current_tier(play: Play) -> int:
    """What every roll and formula reads."""
    return max(0, play.crew.tier - (play.crew.hold is Hold.WEAK and _shaken(play)))


def tier_line(play: Play) -> Line:
    tier = current_tier(play)
    return line(msg("Tier") if tier == play.crew.tier else msg("Tier, at war"), tier)


def tier_lines(play: Play, in_prison: bool) -> list[Line]:
    """The tier as it counts on one side of the prison's wall."""
    return [tier_line(play), *(crew_sheet_bonuses(play).lines(To.PRISON_TIER) if in_prison else ())]


def own_tier(play: Play, character: str) -> int:
    """The tier as it counts where a scoundrel is."""
    return total(tier_lines(play, play.sheet(character).in_prison))


def prison_tier(play: Play) -> int:
    return total(tier_lines(play, in_prison=True))


AT_WAR = derived("crew.at_war")(at_war)
CURRENT_HOLD = derived("crew.current_hold")(current_hold)
CURRENT_TIER = derived("crew.current_tier")(current_tier)
PRISON_TIER = derived("crew.prison_tier")(prison_tier)


def lose_hold(play: Play) -> None:
    """A strong hold weakens, and a weak one costs a tier."""
    if play.crew.hold is Hold.STRONG:
        play.change("crew", hold=Hold.WEAK)
        play.remark(msg("The crew's hold is now weak"))
    elif play.mark(TIER, by=-1):
        play.remark(msg("The crew falls to Tier {tier}", tier=play.crew.tier))
    else:
        play.remark(msg("The crew has no hold left to lose, so its lair comes under threat"))


def _shaken(play: Play) -> bool:
    return at_war(play) and not crew_sheet_bonuses(play).applying(To.KEEP_HOLD_AT_WAR)
