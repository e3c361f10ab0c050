"""Lets a pack's own rules name the crew's values, and a crew type give tracks their starting values."""

from collections.abc import Callable, Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.handles import AddedEntryFields, AddedFields
from highdie.engine.hooks import ContentCheck, Flaw, wraps
from highdie.engine.mechanics.names import Holder, NamedValue, SheetKind
from highdie.engine.mechanics.sheets import Marks
from highdie.engine.mechanics.steps import given_start
from highdie.engine.mechanics.tracks import pack_tracks
from highdie.engine.mechanics.triggers import EventKind
from highdie.engine.mechanics.vocabulary import CHARACTER, StartingTracks
from highdie.engine.words import in_sense, msg
from highdie.games.blades.modules.crew.rep import REP, forfeit_rep, gain_rep, pay_rep
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.standing import TIER, current_tier
from highdie.games.blades.modules.crew.treasury import CREW_COIN, gain_crew_coin, pay_crew_coin
from highdie.games.blades.play import Play


def _add_coin(play: Play, coin: int) -> None:
    if coin > 0:
        gain_crew_coin(play, coin)
    else:
        play.mark(CREW_COIN, by=coin)


CREW_KIND = SheetKind("crew", msg("The crew"), "crew")
CREW_MARKS = AddedFields("crew", Marks)
CREW_TYPE_TRACKS = AddedEntryFields("crew_types", StartingTracks)
CREW_COIN_VALUE = NamedValue(
    "crew.coin",
    msg("crew coin"),
    CREW_COIN,
    add=_add_coin,
    one=in_sense("just one", "crew coin"),
    purse=(lambda play: CREW(play).coin + CREW(play).loot, pay_crew_coin),
)
REP_VALUE = NamedValue(
    "crew.rep",
    msg("rep"),
    REP,
    add=lambda play, rep: gain_rep(play, rep) if rep > 0 else forfeit_rep(play, -rep),
    purse=(REP.value, pay_rep),
)
AFTER_PAYOFF = EventKind("payoff", msg("the payoff"), move="payoff")
TIER_VALUE = NamedValue("crew.tier", msg("tier"), TIER, read=current_tier)


@wraps(given_start)
def _from_crew_type(inner: Callable[..., int | None], play: Play, holder: Holder, track: str) -> int | None:
    """Starts a track where the crew type says, unless it is a scoundrel's. So a crew type can stand for a ship."""
    given = None if holder.kind == CHARACTER else CREW_TYPE_TRACKS(play, CREW(play).crew_type).tracks.get(track)
    return inner(play, holder, track) if given is None else given


def _check_starting_tracks(rules: Rules) -> Iterator[Flaw]:
    for id, crew_type in getattr(rules.content, "crew_types", {}).items():
        for track in crew_type.tracks.keys() & pack_tracks(rules, CHARACTER).keys():
            yield Flaw(("crew_types", id, "tracks", track), msg("A character's track is for a playbook to start."))


CREW_TYPES_CHECK = ContentCheck("crew types", _check_starting_tracks)
