"""The GM adds and removes factions, and makes them rise and fall."""

from highdie.engine.common.clocks import Added
from highdie.engine.errors import Malformed, Refused
from highdie.engine.game import derived
from highdie.engine.moves import GM, Params, move
from highdie.engine.schema import Id, Name, Number, Text
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.modules.factions.sheet import FACTION, NUMERALS, TOP_TIER, WAR
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.notebook import SUBJECT
from highdie.games.blades.sheets.table import BLADES_CLOCK
from highdie.games.blades.sheets.vocabulary import FactionId, Hold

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
    sheet = FACTION(play, faction)
    return sheet.status == WAR or sheet.feuding


def fighting_tier(play: Play, faction: str) -> int:
    """Gives a faction's tier for now. A war takes a level of hold, which from a weak hold is a tier."""
    sheet = FACTION(play, faction)
    return max(0, sheet.tier - (sheet.hold is Hold.WEAK and _warring(play, faction)))


@derived("factions.*.current_hold")
def fighting_hold(play: Play, faction: str) -> Hold:
    return Hold.WEAK if _warring(play, faction) else FACTION(play, faction).hold


WARRING = derived("factions.*.at_war")(_warring)
FIGHTING_TIER = derived("factions.*.current_tier")(fighting_tier)


@move(by=GM)
def add_faction(play: Play, new: NewFaction) -> Added:
    """Puts a faction on the ladder. Players see all of it but its `secret_notes`."""
    if not (name := new.name.strip()):
        raise Malformed(msg("A faction needs a name."))
    if any(each.name.casefold() == name.casefold() for each in FACTION.all(play).values()):
        play.forbid("faction_exists", msg("There is already a faction called {name}.", name=name))
    id = FACTION.new(play, new.id).id
    write_faction(play, id, new)
    play.tell(msg("{name} enters the story", name=name))
    return Added(id=id)


def write_faction(play: Play, id: str, new: NewFaction) -> None:
    sheet = FACTION.at(play, id).set(name=new.name.strip(), tier=new.tier, hold=new.hold, status=new.status)
    sheet.set(category=new.category.strip(), notes=new.notes, secret_notes=new.secret_notes)


@move(by=GM)
def weaken_faction(play: Play, faction: FactionId) -> None:
    """Takes a level of hold. A faction whose hold was already weak loses a tier, and stays weak."""
    name = play.name("factions", faction)
    if FACTION(play, faction).hold is Hold.STRONG:
        FACTION.at(play, faction).set(hold=Hold.WEAK)
        play.tell(msg("The hold of {name} weakens", name=name))
    elif play.mark(FACTION_TIER, faction, by=-1):
        play.tell(msg("{name} falls to Tier {tier}", name=name, tier=NUMERALS[FACTION(play, faction).tier]))
    else:
        raise Refused("nothing_to_lose", msg("{name}: there is no hold or tier left to lose.", name=name))


@move(by=GM)
def strengthen_faction(play: Play, faction: FactionId) -> None:
    """Makes a faction's weak hold strong, or raises one with a strong hold to the next tier with a weak hold."""
    name = play.name("factions", faction)
    if FACTION(play, faction).hold is Hold.WEAK:
        FACTION.at(play, faction).set(hold=Hold.STRONG)
        play.tell(msg("The hold of {name} strengthens", name=name))
    elif play.mark(FACTION_TIER, faction, by=1):
        FACTION.at(play, faction).set(hold=Hold.WEAK)
        play.tell(msg("{name} rises to Tier {tier}", name=name, tier=NUMERALS[FACTION(play, faction).tier]))
    else:
        raise Refused("top_tier", msg("{name}: there is no higher tier.", name=name))


@move(by=GM)
def remove_faction(play: Play, faction: FactionId) -> None:
    """Takes a faction and its goals off the table. Its people, places and former claims stay, as nobody's."""
    play.tell(msg("{name} is removed", name=play.name("factions", faction)))
    for id, clock in play.state.clocks.items():
        if clock.faction == faction:
            BLADES_CLOCK.at(play, id).drop()
    for id, subject in play.state.notebook.items():
        if subject.faction == faction:
            SUBJECT.at(play, id).set(faction=None)
    FACTION.at(play, faction).drop()
