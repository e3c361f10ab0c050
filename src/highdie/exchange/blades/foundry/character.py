"""Reads a `character` actor. An export holds each value as it is before any active effect."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce

from highdie.engine.data.paths import Path
from highdie.engine.schema import replace
from highdie.engine.words import msg
from highdie.exchange.blades.belongings import (
    ACTIONS,
    PLAYBOOK_TRACK,
    TRAUMAS,
    Gear,
    marked,
    with_contacts,
    with_gear,
    wounds,
)
from highdie.exchange.blades.foundry import compendium, deep_cuts, entries
from highdie.exchange.blades.foundry.documents import Change, Document, Provenance, label
from highdie.exchange.blades.whole import INSTALLED, Scoundrel, with_fields
from highdie.exchange.intake import Intake, name_of
from highdie.exchange.loose import Loose, blank, listed
from highdie.exchange.names import same_name

if "load" in INSTALLED:
    from highdie.games.blades.modules.load.items import Armor

ALTERNATE = "flags.bitd-alternate-sheets"
_HARM_ROWS = ("light", "medium", "heavy", "deadly")
_USUAL = {
    "stress.max": 9,
    "stress.max_default": 9,
    "trauma.max": 4,
    "trauma.max_default": 4,
    "healing_clock.max": entries.HEALING_SEGMENTS,
    "experience_max": 8,
    "coins_max.hand": 4,
    "coins_max.stash": 40,
    **{f"attributes.{attribute}.exp_max": 6 for attribute in ACTIONS},
}
_DERIVED = ("loadout", "load_level", "load_levels", "trauma.value", "trauma.options", "special_abilities")
_LABELS = ("stress.name", "stress.name_default", "trauma.name", "trauma.name_default", "acquaintances_label")


def read_character(actor: Document, intake: Intake) -> None:
    owner = intake.place("characters", actor.name)
    body, flags, changes = actor.body, actor.envelope.under(ALTERNATE), actor.all_changes()
    entries.note_changes(intake, owner, actor.name, (each for each in actor.own_changes() if not _is_floor(each)))
    xp = {attribute: body.number(f"attributes.{attribute}.exp") for attribute in ACTIONS}
    harm = [body.texts(f"harm.{row}.one") + body.texts(f"harm.{row}.two") for row in _HARM_ROWS]
    sheet = with_fields(
        Scoundrel(),
        name=actor.name,
        alias=body.text("alias"),
        look=body.prose("look"),
        notes=actor.open_prose(intake, owner, (body, "description"), (flags, "notes")),
        portrait=actor.portrait(intake),
        offered=actor.source is Provenance.WORLD,
        playbook=_playbook(actor, intake, owner),
        heritage=_picked(actor, intake, owner, "heritage", ""),
        background=_picked(actor, intake, owner, "background", "backgrounds"),
        background_detail=flags.prose("background_details") or body.prose("background-details"),
        vice=_picked(actor, intake, owner, "vice", "vices"),
        purveyor=flags.prose("vice_purveyor") or body.prose("vice-purveyor"),
        actions=marked(dict(_ratings(body, changes))),
        abilities=tuple(dict.fromkeys(_abilities(actor, flags, intake, owner))),
        stress=body.number("stress.value") or body.number("stress"),
        trauma=tuple(dict.fromkeys(intake.listed("traumas", each) for each in _traumas(actor, intake))),
        harm=wounds(intake, owner, harm),
        healing=_healing(body, changes),
        xp=marked(xp | {PLAYBOOK_TRACK: body.number("experience")}),
        load=_load(body, intake, owner),
        coin=body.number("coins"),
        stash=body.number("coins_stashed"),
    )
    if "load" in INSTALLED:
        sheet = replace(sheet, armor=Armor(**{box: body.flag(f"armor-uses.{box}") for box in Armor.__struct_fields__}))
    sheet = with_gear(intake, sheet, _gear(actor, flags, intake, owner), owner)
    intake.put(owner, with_contacts(intake, owner, sheet, acquaintances(body)))
    deep_cuts.read_edge(body, intake, owner)
    deep_cuts.read_xp_clocks(body, intake, owner)
    _note_rest(actor, intake, owner)


def acquaintances(body: Loose) -> Iterator[tuple[str, str]]:
    """Gives each acquaintance's standing, and their name with its short description."""
    for _, each in body.each("acquaintances"):
        each.skip("id", "_id")
        yield each.text("standing").casefold(), ", ".join(each.texts("name") + each.texts("description_short"))


def _note_rest(actor: Document, intake: Intake, owner: Path) -> None:
    body = actor.body
    for _, crew in body.each("crew"):
        name, ours = crew.text("name"), name_of(intake.sheet(("crew",)))
        if name and ours and not same_name(name, ours):
            intake.note(owner, msg("Crew"), name)
    for path, usual in _USUAL.items():
        body.skip_usual(path, usual)
    body.skip("crew", "experience_clues", *_DERIVED, *_LABELS, *(f"attributes.{each}.label" for each in ACTIONS))
    actor.note_rest(intake, owner)


def _is_floor(change: Change) -> bool:
    return ".skills." in change.path and change.path.endswith(".min")


def _effective(stored: int, path: str, changes: Sequence[Change]) -> int:
    return reduce(lambda value, change: change.applied(value), (each for each in changes if each.path == path), stored)


def _ratings(body: Loose, changes: Sequence[Change]) -> Iterator[tuple[str, int]]:
    """Gives each action's rating. A playbook's dots are a floor under the stored rating, and are never added to it."""
    for attribute, actions in ACTIONS.items():
        for action in actions:
            path = f"attributes.{attribute}.skills.{action}"
            floor = _effective(body.number(f"{path}.min"), f"{path}.min", changes)
            yield action, max(body.number(f"{path}.value") or body.number(path), floor)
            body.skip(f"{path}.label", f"{path}.max")


def _healing(body: Loose, changes: Sequence[Change]) -> int:
    """Gives the filled segments of the healing clock.

    Where an ability fills a segment for good in Foundry, it takes that segment off the clock here.
    """
    new, old = body.number("healing_clock.value"), body.number("healing-clock")
    stored = body.number(entries.HEALING_FLOOR)
    floor = _effective(stored, entries.HEALING_FLOOR, changes)
    return max(new or old, floor) - (floor - stored)


def _playbook(actor: Document, intake: Intake, owner: Path) -> str:
    if item := actor.take_item("class"):
        define = partial(compendium.define_playbook, intake, owner, item)
        return compendium.adopt(intake, owner, "playbooks", item, define)
    return intake.listed("playbooks", actor.body.text("playbook"))


def _picked(actor: Document, intake: Intake, owner: Path, type: str, kind: str) -> str:
    """Gives a heritage, background or vice.

    What is typed on the sheet outranks the item, unless it is the blank's own label.
    """
    typed = actor.body.text(type)
    if typed and typed.casefold() != type:
        return intake.listed(kind, typed) if kind else typed
    item = actor.take_item(type)
    if item and kind:
        return compendium.define_word(intake, owner, kind, item)
    if item:
        item.note_rest(intake, owner, item.name)
    return item.name if item else ""


def _abilities(actor: Document, flags: Loose, intake: Intake, owner: Path) -> Iterator[str]:
    items, progress = actor.take_items("ability"), flags.under("multiAbilityProgress")
    for item in items:
        times = max(progress.number(item.id), sum(each.name == item.name for each in items))
        if times > 1:
            intake.note(owner, msg("Times that {name} was taken", name=item.name), times)
        yield entries.hold_ability(intake, owner, "abilities", item)


def _traumas(actor: Document, intake: Intake) -> list[str]:
    given = actor.body.take("trauma.list") or actor.body.take("traumas")
    if isinstance(given, dict):
        given = [name for name, held in given.items() if not blank(held)]
    elif any(each is True for each in listed(given)):
        intake.warn(msg("The file gives {name}'s traumas by place and not by name. Check them.", name=actor.name))
        given = [name for name, held in zip(TRAUMAS, listed(given), strict=False) if held]
    return [each.removeprefix("BITD.Trauma") for each in listed(given) if isinstance(each, str) and not blank(each)]


def _load(body: Loose, intake: Intake, owner: Path) -> str | None:
    name = label(body.text("selected_load_level"))
    load = intake.match("loads", name)
    if name and not load:
        intake.note(owner, msg("Load"), name)
    return load or intake.match("loads", deep_cuts.LOADS.get(name, ""))


def _gear(actor: Document, flags: Loose, intake: Intake, owner: Path) -> Iterator[Gear]:
    """Gives an actor's gear.

    The stock sheet carries every item. The alternate one lists those carried, which the actor need not hold.
    """
    all_carried = flags.peek("equipped-items") is None
    equipped = []
    for _, each in flags.each("equipped-items"):
        named = Document({"name": each.text("name")}, actor.file)
        equipped.append(Gear(named.name, each.number("progress", each.number("load"))))
        each.skip("id", "_id")
    yield from (gear for gear in equipped if gear.name)
    for item in actor.take_items("item"):
        text = item.body.prose("description")
        gear = Gear(item.name, item.body.number("load"), all_carried, item.title, text)
        if text and not gear.match(intake):
            intake.note(owner, item.name, text)
        item.body.skip("class")
        for field in ("uses", "num_available"):
            item.body.skip_usual(field, 1)
        entries.note_changes(intake, owner, item.name, item.own_changes())
        item.note_rest(intake, owner, item.name)
        if all(each.name != item.name for each in equipped):
            yield gear
