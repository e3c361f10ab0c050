"""Copies the whole crew from a paper sheet. Each module adds the parameters for its own part of the sheet."""

from functools import partial
from math import ceil

from highdie.engine.common.corrections import apply_corrected
from highdie.engine.errors import Refused
from highdie.engine.hooks import after
from highdie.engine.mechanics.tracks import TrackId
from highdie.engine.moves import ANYONE, Params, move, step
from highdie.engine.schema import Count, Name, Number, Record, Text
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import crew_sources
from highdie.games.blades.modules.crew.content import CREW_KINDS, CREW_NUMBERS
from highdie.games.blades.modules.crew.members import MEMBER_SHEET, TO_BONUS_DOT
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.upgrades import boxes_earned, boxes_marked, distinct_names
from highdie.games.blades.moves.copying import copy_parts, copy_tracks, listed_in
from highdie.games.blades.moves.own_abilities import AbilityRow, named_rows, worth_keeping
from highdie.games.blades.moves.ratings import action_rating
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import Hold


class UpgradeRow(Record, frozen=True, kw_only=True):
    name: Name = ""
    boxes: Count | None = None
    """This many boxes are marked. None means all of them."""


class ContactRow(Record, frozen=True, kw_only=True):
    name: Name = ""


class CrewPaper(Params, frozen=True, kw_only=True):
    name: Name
    crew_type: Name = ""
    reputation: Name = ""
    lair: Name = ""
    hunting_grounds: Name = ""
    operations: Name = ""
    """This lists the operations favored on the hunting grounds, with commas between them."""
    tier: Number = 0
    hold: Hold = Hold.STRONG
    rep: Number = 0
    coin: Number = 0
    abilities: tuple[AbilityRow, ...] = ()
    upgrades: tuple[UpgradeRow, ...] = ()
    contacts: tuple[ContactRow, ...] = ()
    """The first is the favorite."""
    tracks: dict[TrackId, Number] = {}
    notes: Text = ""


@move(by=ANYONE)
def copy_crew(play: Play, paper: CrewPaper) -> None:
    """Writes in the whole sheet of a crew that has been played elsewhere. A name that no pack knows is a write-in."""
    if not (name := paper.name.strip()):
        raise Refused("no_name", msg("A crew needs a name."))
    if CREW(play).founded:
        play.forbid("crew_exists", msg("The table already has a crew, and this would replace its sheet."))
    before, crew, kind = play.state, CREW.at(play), play.listed("crew_types", paper.crew_type)
    crew.set(name=name, crew_type=kind, reputation=play.listed("reputations", paper.reputation), founding=None)
    crew.set(lair=paper.lair.strip(), lair_lost=False, hunting_grounds=paper.hunting_grounds.strip())
    crew.set(operations=listed_in(play, "operations", paper.operations), notes=paper.notes.strip())
    crew.set(tier=paper.tier, hold=paper.hold, rep=paper.rep, coin=paper.coin, upgrade_advances=0)
    abilities = named_rows(play, "crew_abilities", paper.abilities)
    crew.set(abilities=tuple(abilities), own_abilities=worth_keeping(play, "crew_abilities", abilities))
    contacts = distinct_names([play.listed("crew_contacts", each.name) for each in paper.contacts])
    crew.set(contacts=contacts, favorite=next(iter(contacts), ""))
    _copy_upgrades(play, paper.upgrades)
    copy_tracks(play, paper.tracks, "crew")
    copy_crew_parts(play)
    # Whatever is marked on paper has been earned.
    bought = max(0, boxes_marked(play) - boxes_earned(play))
    crew.set(upgrade_advances=ceil(bought / CREW_NUMBERS(play).advance_boxes))
    for character in play.scoundrels():
        _count_crew_dots(play, character)
    apply_corrected(play, before)
    play.tell(msg("{name} is copied in", name=name), Term("crew_types", kind) if kind else "")


@step
def copy_crew_parts(play: Play) -> None:
    """Fills in what the modules add to a crew's sheet that is copied from paper."""


def _copy_upgrades(play: Play, rows: tuple[UpgradeRow, ...]) -> None:
    """Marks the upgrades. Rows that name the same one add up, as a paper sheet has a line for each level of some."""
    known, marked, own = CREW_KINDS(play).upgrades, dict[str, int](), []
    for row in rows:
        id = play.listed("upgrades", row.name)
        if id not in known:
            own.append(id)
        elif row.boxes is None:
            marked[id] = known[id].boxes
        else:
            marked[id] = marked.get(id, 0) + row.boxes
    CREW.at(play).set(upgrades=marked, own_upgrades=distinct_names(own))


def _count_crew_dots(play: Play, character: str) -> None:
    """Records that a veteran's ratings already hold the dot of each crew ability, so that it is not owed again.

    The dot is put down to the best of the actions that could have taken it. If none of them has one, it is still owed.
    """
    rating, counted = partial(action_rating, play, character), {}
    for source in crew_sources(play):
        for modifier in (each for each in source.modifiers if each.to == TO_BONUS_DOT.id):
            if rated := [id for id in play.content.actions if modifier.fits({"action": id}) and rating(id)]:
                counted[source.term.id] = max(rated, key=rating)
    MEMBER_SHEET.at(play, character).set(crew_dots=counted | MEMBER_SHEET(play, character).crew_dots)


VETERANS_DOTS = after(copy_parts)(_count_crew_dots)
