"""Inventing, crafting and modifying things, and using what was made."""

from collections.abc import Mapping
from typing import TypeVar

from highdie.engine.common.clocks import Added
from highdie.engine.errors import Refused, unknown
from highdie.engine.levels import Band
from highdie.engine.modifiers import line
from highdie.engine.moves import OWNER, Params, move
from highdie.engine.schema import Count, Level, Name, Number, Record, Text, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Term, Word, counted, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import To
from highdie.games.blades.content.downtime import CraftId, Drawback, DrawbackId, ModificationId
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.moves.crew.heat import add_heat
from highdie.games.blades.moves.crew.standing import own_tier, tier_lines
from highdie.games.blades.moves.downtime.projects import known, named, start_project
from highdie.games.blades.moves.downtime.results import Done, settle
from highdie.games.blades.moves.downtime.rolling import Exertion, exert, roll_activity, with_goal
from highdie.games.blades.moves.stress import check_in_play
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.downtime import Activity, Creation, Design, Device

D = TypeVar("D", bound=Device)
T = TypeVar("T")


class Invention(Params, frozen=True, kw_only=True):
    character: CharacterId
    text: Name
    kind: CraftId | None = None
    does: Text = ""
    minimum: Count = 0
    obscurity: Text = ""
    drawbacks: tuple[DrawbackId, ...] = ()
    stages: Level = 2
    uses: Level = 1
    side_effect: Name = ""
    size: Number | None = None
    known: bool = False
    """It is the one that came with an ability."""


class Handiwork(Exertion, frozen=True, kw_only=True):
    text: Name = ""
    kind: CraftId | None = None
    minimum: Count = 0
    drawbacks: tuple[DrawbackId, ...] = ()
    stages: Level = 2
    uses: Level = 1
    side_effect: Name = ""
    material: bool = False
    """The rare material that it needs is at hand."""


class Crafting(Handiwork, frozen=True, kw_only=True):
    design: Name = ""
    creation: Name = ""
    """An unfinished one to go on with."""


class Modifying(Handiwork, frozen=True, kw_only=True):
    modification: ModificationId


class Used(Record, frozen=True, kw_only=True):
    band: Band | None = None


def picked(held: Mapping[str, T], id: str, what: Word) -> T:
    if id not in held:
        raise unknown(what, id, held)
    return held[id]


@move(by=OWNER)
def invent(play: Play, idea: Invention) -> Added:
    """Writes down a design or formula, the scoundrel's own or one found, with the project that will teach it."""
    character, name = idea.character, play.who(idea.character)
    design = replace(_device(play, Design, idea), name=named(idea.text), does=idea.does, obscurity=idea.obscurity)
    if idea.known:
        if not free_designs(play, character, idea.kind):
            play.forbid("no_free_design", msg("No ability of {name}'s gives another design of that kind.", name=name))
    else:
        size = play.numbers.learning_segments if idea.size is None else idea.size
        design = replace(design, clock=start_project(play, character, design.name, size).id)
    id = play.fresh_id("d", play.sheet(character).designs)
    play.put("characters", character, "designs", id, value=design)
    play.tell(
        msg("{name} knows a design", name=name) if idea.known else msg("{name} starts on a design", name=name),
        design.name,
    )
    return Added(id=id)


def free_designs(play: Play, character: str, kind: str | None) -> int:
    had = sum(each.kind == kind and each.clock is None for each in play.sheet(character).designs.values())
    return max(0, bonuses_for(play, character, {"craft": kind}).total(To.DESIGNS) - had)


@move(by=OWNER, drafted=True)
def craft(play: Play, work: Crafting) -> Done:
    """Makes something common, or from a `design`, or does the next stage of a `creation`."""
    sheet, name = play.sheet(work.character), play.who(work.character)
    if work.creation:
        made = picked(sheet.creations, work.creation, msg("creation"))
        if made.stages_done >= made.stages:
            raise Refused("creation_finished", msg("That is already finished."))
    elif work.design:
        design = picked(sheet.designs, work.design, msg("design"))
        if not known(play, design):
            play.forbid("not_learned", msg("{name} has not finished learning that.", name=name))
        made = Creation(**{field: getattr(design, field) for field in Device.__struct_fields__})
    else:
        made = _device(play, Creation, work)
    return _build(play, work, made, msg("{name} crafts something", name=name), work.creation)


@move(by=OWNER, drafted=True)
def modify(play: Play, work: Modifying) -> Done:
    """Adds a feature to an item. It needs no design, and a quality above the crew's tier."""
    tier = own_tier(play, work.character)
    minimum = max(work.minimum, tier + play.content.modifications[work.modification].quality)
    made = replace(_device(play, Creation, work, inherent=False), minimum=minimum)
    return _build(play, work, made, msg("{name} modifies an item", name=play.who(work.character)))


@move(by=OWNER, aloud=True)
def use_creation(play: Play, character: CharacterId, creation: Name, adjust: Number = 0) -> Used:
    """Uses something that was crafted, and suffers its drawbacks."""
    check_in_play(play, character)
    made, path = (
        picked(play.sheet(character).creations, creation, msg("creation")),
        ("characters", character, "creations", creation),
    )
    drawbacks = _drawbacks(play, made.drawbacks)
    if made.stages_done < made.stages:
        play.forbid("creation_unfinished", msg("That is not finished."))
    if any(each.used_up for each in drawbacks):
        if not made.uses:
            play.forbid("used_up", msg("There is none of that left."))
        play.change(*path, uses=(left := max(0, made.uses - 1)))
        play.remark(counted("{n} use is left", "{n} uses are left", left))
    if (heat := sum(each.heat for each in drawbacks)) and not made.noticed:
        play.change(*path, noticed=True)
        add_heat(play, heat)
    if any(each.side_effect for each in drawbacks):
        play.ask("characters", character, prompt=Consequence(text=made.side_effect or made.name))
    band = None
    if any(each.unreliable for each in drawbacks):
        band = play.roll_pool([line(msg("Quality"), made.quality)], adjust)[1].band
    headline = with_goal(msg("{name} uses a creation", name=play.who(character)), made.name)
    play.tell(headline, Term("fortunes", band) if band else "")
    return Used(band=band)


def _build(play: Play, work: Handiwork, made: Creation, headline: Message, begun: str = "") -> Done:
    if not begun and not work.material and any(each.needs_material for each in _drawbacks(play, made.drawbacks)):
        play.forbid("no_material", msg("That needs a rare material. Say that it is at hand."))
    action = next((id for id, each in play.content.actions.items() if each.crafts), None)
    lines, bonuses = exert(play, work, action, {"roll": Activity.CRAFT, "craft": made.kind})
    tier = tier_lines(play, play.sheet(work.character).in_prison)
    base = play.tally("quality", [*tier, *bonuses.lines(To.QUALITY)])
    id = begun or play.fresh_id("c", play.sheet(work.character).creations)
    play.put("characters", work.character, "creations", id, value=made)
    roll = replace(roll_activity(play, work, Activity.CRAFT, lines, bonuses), base=base, subject=id)
    return settle(play, work.character, roll, with_goal(headline, made.name))


def _device(play: Play, cls: type[D], said: Invention | Handiwork, *, inherent: bool = True) -> D:
    always = play.content.crafts[said.kind].drawbacks if said.kind and inherent else ()
    ids = tuple(dict.fromkeys((*said.drawbacks, *always)))
    stages = said.stages if any(each.staged for each in _drawbacks(play, ids)) else 1
    return cls(
        name=said.text.strip(),
        kind=said.kind,
        minimum=said.minimum,
        drawbacks=ids,
        stages=stages,
        uses=said.uses,
        side_effect=said.side_effect,
    )


def _drawbacks(play: Play, ids: tuple[str, ...]) -> list[Drawback]:
    return [each for id, each in play.content.drawbacks.items() if id in ids]
