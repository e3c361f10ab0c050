"""The GM's factions, and their rise and fall."""

from highdie.engine.common.clocks import Added
from highdie.engine.errors import Malformed, Refused
from highdie.engine.game import derived
from highdie.engine.moves import GM, Params, move
from highdie.engine.schema import Id, Name, Number, Text
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.faction import NUMERALS, TOP_TIER, WAR, FactionId, Hold

FACTION_TIER = Track("factions.*.tier", msg("A faction's tier"), TOP_TIER)


class NewFaction(Params, frozen=True, kw_only=True):
    name: Name
    tier: Number = 0
    hold: Hold = Hold.STRONG
    category: Name = ""
    status: Number = 0
    notes: Text = ""
    secret_notes: Text = ""
    id: Id | None = None


def _warring(play: Play, faction: str) -> bool:
    sheet = play.state.factions[faction]
    return sheet.status == WAR or sheet.feuding


def fighting_tier(play: Play, faction: str) -> int:
    """A war takes a level of hold while it lasts, which from a weak hold is a tier."""
    sheet = play.state.factions[faction]
    return max(0, sheet.tier - (sheet.hold is Hold.WEAK and _warring(play, faction)))


@derived("factions.*.current_hold")
def fighting_hold(play: Play, faction: str) -> Hold:
    return Hold.WEAK if _warring(play, faction) else play.state.factions[faction].hold


WARRING = derived("factions.*.at_war")(_warring)
FIGHTING_TIER = derived("factions.*.current_tier")(fighting_tier)


@move(by=GM)
def add_faction(play: Play, new: NewFaction) -> Added:
    """Puts a faction on the ladder. Players see all of it but its `secret_notes`."""
    if not (name := new.name.strip()):
        raise Malformed(msg("A faction needs a name."))
    if any(each.name.casefold() == name.casefold() for each in play.state.factions.values()):
        play.forbid("faction_exists", msg("There is already a faction called {name}.", name=name))
    id = play.add(
        "factions",
        new.id,
        name=name,
        tier=new.tier,
        hold=new.hold,
        category=new.category.strip(),
        status=new.status,
        notes=new.notes,
        secret_notes=new.secret_notes,
    )
    play.tell(msg("{name} enters the story", name=name))
    return Added(id=id)


@move(by=GM)
def weaken_faction(play: Play, faction: FactionId) -> None:
    """Takes a level of hold. A faction whose hold was already weak loses a tier, and stays weak."""
    name = play.name("factions", faction)
    if play.state.factions[faction].hold is Hold.STRONG:
        play.change("factions", faction, hold=Hold.WEAK)
        play.tell(msg("The hold of {name} weakens", name=name))
    elif play.mark(FACTION_TIER, faction, by=-1):
        play.tell(msg("{name} falls to Tier {tier}", name=name, tier=NUMERALS[play.state.factions[faction].tier]))
    else:
        raise Refused("nothing_to_lose", msg("{name}: there is no hold or tier left to lose.", name=name))


@move(by=GM)
def strengthen_faction(play: Play, faction: FactionId) -> None:
    """A faction develops as the crew does: a weak hold grows strong, and a strong one becomes a weak tier higher."""
    name = play.name("factions", faction)
    if play.state.factions[faction].hold is Hold.WEAK:
        play.change("factions", faction, hold=Hold.STRONG)
        play.tell(msg("The hold of {name} strengthens", name=name))
    elif play.mark(FACTION_TIER, faction, by=1):
        play.change("factions", faction, hold=Hold.WEAK)
        play.tell(msg("{name} rises to Tier {tier}", name=name, tier=NUMERALS[play.state.factions[faction].tier]))
    else:
        raise Refused("top_tier", msg("{name}: there is no higher tier.", name=name))


@move(by=GM)
def remove_faction(play: Play, faction: FactionId) -> None:
    """Takes a faction and its goals off the table. Its people, places and former claims stay, as nobody's."""
    play.tell(msg("{name} is removed", name=play.name("factions", faction)))
    for id, clock in play.state.clocks.items():
        if clock.faction == faction:
            play.drop("clocks", id)
    for id, subject in play.state.notebook.items():
        if subject.faction == faction:
            play.change("notebook", id, faction=None)
    for id, claim in play.crew.claims.items():
        if claim.owner == faction:
            play.change("crew", "claims", id, owner=None)
    play.drop("factions", faction)
