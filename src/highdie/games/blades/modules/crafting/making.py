"""A scoundrel crafts and modifies things, and uses what was made."""

from collections.abc import Iterator

from highdie.engine.errors import Refused
from highdie.engine.levels import Band
from highdie.engine.modifiers import Facts, line, total
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Name, Number, Record, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Term, counted, msg
from highdie.games.blades.modules.crafting.devices import (
    CRAFTING_KINDS,
    CRAFTING_SHEET,
    CREATION,
    CraftingParams,
    Creation,
    Device,
    ModificationId,
    device_from,
    drawbacks_of,
)
from highdie.games.blades.modules.downtime.activities import Activity, Tile
from highdie.games.blades.modules.downtime.projects import known, picked
from highdie.games.blades.modules.downtime.results import (
    ON_AN_ACTION,
    ActivityResult,
    ActivityRollKind,
    Settled,
    result_quality,
    settle_activity,
    too_poor,
)
from highdie.games.blades.modules.downtime.rolling import base_quality_lines, exert, roll_activity
from highdie.games.blades.modules.downtime.sheet import ActivityRoll
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.roller import TO_QUALITY
from highdie.games.blades.moves.rolling import FORTUNE_ROLL, roll_dice, with_goal
from highdie.games.blades.play import Play


class Crafting(CraftingParams, frozen=True, kw_only=True):
    design: Name = ""
    creation: Name = ""
    """The id of an unfinished creation, to do its next stage."""


class Modifying(CraftingParams, frozen=True, kw_only=True):
    modification: ModificationId


class Used(Record, frozen=True, kw_only=True):
    band: Band | None = None


@move(by=OWNER, drafted=True)
def craft(play: Play, work: Crafting) -> ActivityResult:
    """Makes something common, or from a `design`, or does the next stage of a `creation`."""
    sheet, name = CRAFTING_SHEET(play, work.character), play.who(work.character)
    if work.creation:
        made = picked(sheet.creations, work.creation, msg("creation"))
        if made.finished:
            raise Refused("creation_finished", msg("That is already finished."))
    elif work.design:
        design = picked(sheet.designs, work.design, msg("design"))
        if not known(play, design):
            play.forbid("not_learned", msg("{name} has not finished learning that.", name=name))
        made = Creation(**{field: getattr(design, field) for field in Device.__struct_fields__})
    else:
        made = device_from(play, Creation, work)
    return _build(play, work, made, msg("{name} crafts something", name=name), work.creation)


@move(by=OWNER, drafted=True)
def modify(play: Play, work: Modifying) -> ActivityResult:
    """Adds a feature to an item. It needs no design, and a quality above the crew's tier."""
    tier = total(base_quality_lines(play, work.character))
    minimum = max(work.minimum, tier + CRAFTING_KINDS(play).modifications[work.modification].quality)
    made = replace(device_from(play, Creation, work, inherent=False), minimum=minimum)
    return _build(play, work, made, msg("{name} modifies an item", name=play.who(work.character)))


@move(by=OWNER, aloud=True)
def use_creation(play: Play, character: CharacterId, creation: Name, adjust: Number = 0) -> Used:
    """Uses something that was crafted, and suffers its drawbacks."""
    check_in_play(play, character)
    made = picked(CRAFTING_SHEET(play, character).creations, creation, msg("creation"))
    drawbacks = drawbacks_of(play, made.drawbacks)
    if not made.finished:
        play.forbid("creation_unfinished", msg("That is not finished."))
    if any(each.used_up for each in drawbacks):
        if not made.uses:
            play.forbid("used_up", msg("There is none of that left."))
        CREATION.at(play, character, creation).set(uses=(left := max(0, made.uses - 1)))
        play.remark(counted("{n} use is left", "{n} uses are left", left))
    creation_used(play, character, creation)
    if any(each.side_effect for each in drawbacks):
        play.ask("characters", character, prompt=Consequence(text=made.side_effect or made.name))
    band = None
    if any(each.unreliable for each in drawbacks):
        band = roll_dice(play, FORTUNE_ROLL, [line(msg("Quality"), made.quality)], adjust)[1].band
    headline = with_goal(msg("{name} uses a creation", name=play.who(character)), made.name)
    play.tell(headline, Term("fortunes", band) if band else "")
    return Used(band=band)


def _build(play: Play, work: CraftingParams, made: Creation, headline: Message, begun: str = "") -> ActivityResult:
    if not begun and not work.material and any(each.needs_material for each in drawbacks_of(play, made.drawbacks)):
        play.forbid("no_material", msg("That needs a rare material. Say that it is at hand."))
    action = next((id for id, each in play.content.actions.items() if each.crafts), None)
    lines, bonuses = exert(play, work, action, _facts(play, work))
    tier = base_quality_lines(play, work.character)
    base = play.tally("quality", [*tier, *bonuses.lines(TO_QUALITY.id)])
    id = begun or play.fresh_id("c", CRAFTING_SHEET(play, work.character).creations)
    CREATION.at(play, work.character, id).put(made)
    roll = replace(roll_activity(play, work, CRAFT_ROLL.id, lines, bonuses), base=base, subject=id)
    return settle_activity(play, work.character, roll, with_goal(headline, made.name))


@step
def creation_used(play: Play, character: str, creation: str) -> None:
    """Runs after a scoundrel uses a creation, so that other modules can add what it brings on the crew."""


def _settle(play: Play, character: str, roll: ActivityRoll, done: ActivityResult) -> Settled:
    quality, made = result_quality(roll), CRAFTING_SHEET(play, character).creations.get(roll.subject)
    sound = bool(made and quality >= made.minimum)
    if made:
        stages = made.stages_done + (sound and not roll.applied)
        CREATION.at(play, character, roll.subject).set(quality=quality, stages_done=stages)
        if not sound:
            play.remark(too_poor(made.minimum))
        elif made.stages > 1:
            play.remark(msg("Stage {done} of {stages} is done", done=stages, stages=made.stages))
    return int(sound), replace(done, quality=quality), msg("Quality {quality}", quality=quality)


def _facts(play: Play, work: CraftingParams) -> Facts:
    sheet = CRAFTING_SHEET(play, work.character)
    source = (
        (sheet.creations.get(work.creation) or sheet.designs.get(work.design)) if isinstance(work, Crafting) else None
    )
    return {"roll": CRAFT_ROLL.id, "craft": (source or work).kind}


def _tiles(play: Play, character: str) -> Iterator[Tile]:
    yield Tile(hint=msg("make, modify or invent"))
    for id, made in CRAFTING_SHEET(play, character).creations.items():
        if 0 < made.stages_done < made.stages:
            yield Tile(label=made.name, hint=msg("build the next stage"), params={"creation": id})


CRAFT_ROLL = ActivityRollKind(
    "craft",
    msg("Crafting"),
    settle=_settle,
    price_beyond=lambda _: 1,
    facts=("action", "craft"),
    targets=(*ON_AN_ACTION, TO_QUALITY.id),
)
CRAFTING = Activity("craft", msg("Craft"), 70, _tiles, _facts)
MODIFYING = Activity("modify", msg("Modify"), 71, lambda *_: (), _facts)
