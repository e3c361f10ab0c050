"""Reads a scoundrel's file.

Its ratings are stored without the dots of the playbook and the crew, which ours include.
"""

from __future__ import annotations

from highdie.engine.data.paths import value_at
from highdie.engine.harm import Wound
from highdie.engine.schema import replace
from highdie.engine.words import msg
from highdie.exchange.blades.ocf.fields import Fields
from highdie.exchange.blades.ocf.reading import Entry, Reading
from highdie.exchange.blades.ocf.vocabulary import (
    ACTIONS,
    ARMOR,
    CRAFTS,
    DRAWBACKS,
    LOADS,
    OURS,
    PROJECTS,
    SCOUNDREL_NUMBERS,
    SCOUNDREL_TEXT,
    XP,
    S,
)
from highdie.exchange.blades.whole import INSTALLED, Scoundrel, with_fields
from highdie.exchange.intake import Intake
from highdie.games.blades.sheets.table import BladesClock

if "crafting" in INSTALLED:
    from highdie.games.blades.modules.crafting.devices import Creation, Design
if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.members import TO_BONUS_DOT
    from highdie.games.blades.modules.crew.sheet import Crew
if "load" in INSTALLED:
    from highdie.games.blades.modules.load.items import Armor, Item
if "rituals" in INSTALLED:
    from highdie.games.blades.modules.rituals.rituals import Ritual

_DESIGNS = {f"{S}designs.{'design' if kind == 'mundane' else kind}": kind for kind in CRAFTS}
_PROJECTS = {f"{S}projects.{id}": size for id, size in PROJECTS.items()}
_HARM, _RITUAL, _CREATION = f"{S}harm.harm", f"{S}rituals.ritual", f"{S}creations.creation"


def read_scoundrel(intake: Intake, document: Fields, crew: Crew | None) -> tuple[str, ...]:
    """Imports a scoundrel, and gives the sheet's path.

    `crew` is the one that the file links to, if it is in the import or at the table.
    """
    alias = document.under("values", S).text("identity.alias").strip()
    name = value_at(document.data, ("extensions", OURS, "sheet", "name"))
    owner = intake.find("characters", name if isinstance(name, str) else alias) or intake.reserve("characters", alias)
    reading = Reading(intake, document, owner, S)
    values, said = reading.values, reading.said()
    ours = reading.ours("characters", Scoundrel)
    given = reading.plain(SCOUNDREL_TEXT, SCOUNDREL_NUMBERS)
    given |= {"name": ours.name if "name" in said else alias, "alias": ours.alias if "alias" in said else alias}
    used = {"foresight": values.number("foresight.used", high=2)}
    sheet = with_fields(
        ours,
        **given,
        creating=document.flag("creating"),
        in_prison=values.flag("prison.serving"),
        xp={track: xp for track, high in XP.items() if (xp := values.number(f"xp.{track}", high=high))},
        uses=ours.uses | {id: times for id, times in used.items() if times},
        trauma=reading.all_chosen("traumas", reading.choices, "trauma"),
        vice=reading.chosen("vices", vice) if (vice := reading.only("vice")) else "",
    )
    sheet = _with_entries(reading, _with_crew_dots(reading, _with_playbook(reading, sheet), crew))
    if "load" in INSTALLED:
        sheet = _with_gear(reading, _with_load(reading, sheet))
    reading.count("trauma.current", len(sheet.trauma))
    reading.count("advances.playbook", len(sheet.abilities) - 1)
    for key in ("daredevil.penalty", "crew.mastery"):
        if values.flag(key):
            intake.note(reading.owner, key, "true")
    reading.finish()
    intake.put(reading.owner, sheet)
    return reading.owner


def _with_playbook(reading: Reading, sheet: Scoundrel) -> Scoundrel:
    actions = {id: reading.values.number(f"ratings.{id}", high=5) for id in ACTIONS}
    picks, playbook = reading.picks(reading.choices, "special-abilities"), ""
    if pick := reading.only("playbook"):
        playbook = reading.chosen("playbooks", pick)
        picks = reading.picks(reading.nested(pick), "special-ability") + picks
        if item := reading.homebrew.items.get(pick.text("option")):
            actions |= {id: actions[id] + dots for id, dots in item.dots().items()}
        else:
            reading.intake.warn(
                msg(
                    "The playbook {playbook} is from a pack that the file does not hold, so its dots are not counted.",
                    playbook=playbook,
                )
            )
    abilities, choices = [], {}
    for pick in picks:
        abilities.append(reading.chosen("abilities", pick))
        for action in reading.picks(reading.nested(pick), "action"):
            choices[abilities[-1]] = action.one_of("option", ACTIONS) or action.needed("option")
    actions = {id: dots for id, dots in actions.items() if dots}
    return replace(sheet, playbook=playbook, actions=actions, abilities=tuple(abilities), ability_choices=choices)


def _with_crew_dots(reading: Reading, sheet: Scoundrel, crew: Crew | None) -> Scoundrel:
    """Adds the dots that the crew gives.

    A dot counts only if the linked crew offers it, or it counted at the table that wrote the file.
    """
    actions, taken = dict(sheet.actions), dict[str, str]()
    counted = sheet.crew_dots if "crew" in INSTALLED else {}
    abilities = getattr(reading.intake.play.content, "crew_abilities", {})
    offers = [
        (id, each) for id in (crew.abilities if crew else ()) if id in abilities for each in abilities[id].modifiers
    ]
    for pick in reading.picks(reading.choices, "crew-dots"):
        option = pick.one_of("option", [f"{S}ratings.{id}" for id in ACTIONS]) or pick.needed("option")
        action = option.rpartition(".")[2]
        sources = [id for id, each in offers if each.to == TO_BONUS_DOT.id and each.fits({"action": action})]
        sources += [id for id, each in counted.items() if each == action]
        source = next((id for id in sources if id not in taken), None)
        if source is None or sheet.creating:
            reading.intake.note(reading.owner, msg("A dot that no linked crew gives, so it is not counted"), action)
        else:
            taken[source], actions[action] = action, actions.get(action, 0) + 1
    return with_fields(sheet, actions=actions, crew_dots=taken)


def _with_entries(reading: Reading, sheet: Scoundrel) -> Scoundrel:
    clocks = {each.id: _project(reading, each) for each in reading.entries if _is_project(reading, each)}
    designs, rituals, creations, harm = {}, {}, {}, []
    for entry in reading.entries:
        state, name = entry.state, entry.label
        clock = clocks.get(str(reading.said(entry).get("clock")))
        if entry.item == _HARM:
            harm.append(Wound(level=state.number("level", 1, 3, default=1), text=name))
        elif entry.item == _RITUAL:
            ours = reading.ours("rituals", Ritual, entry)
            rituals[entry.id] = replace(ours, name=name, primed=state.flag("primed"), clock=clock)
        elif entry.item in _DESIGNS:
            designs[entry.id] = replace(_design(reading, entry), clock=clock)
        elif entry.item == _CREATION:
            made = reading.ours("creations", Creation, entry)
            quality, uses = state.number("quality"), state.number("uses", default=1)
            drawbacks = (*made.drawbacks, *(each for each in DRAWBACKS if state.flag(each)))
            creations[entry.id] = replace(made, name=name, quality=quality, uses=uses, drawbacks=drawbacks)
        elif entry.id not in clocks and reading.type_of(entry) != "gear":
            reading.stray(entry, [_HARM, _RITUAL, _CREATION, *_DESIGNS, *_PROJECTS])
    projects = tuple(clocks.values())
    return with_fields(
        sheet, harm=tuple(harm), designs=designs, rituals=rituals, creations=creations, projects=projects
    )


def _is_project(reading: Reading, entry: Entry) -> bool:
    return entry.item in _PROJECTS or reading.type_of(entry) == "project"


def _project(reading: Reading, entry: Entry) -> str:
    item = reading.homebrew.items.get(entry.item)
    size = item.fields.number("segments", low=1, default=8) if item else _PROJECTS[entry.item]
    reading.homebrew.used.add(entry.item)
    name, filled = entry.label or (item.name if item else ""), entry.state.number("progress", high=size)
    return reading.intake.add_clock(reading.owner, BladesClock(name=name, size=size, filled=filled))


def _design(reading: Reading, entry: Entry) -> Design:
    ours, state = reading.ours("designs", Design, entry), entry.state
    kind = state.one_of("kind", CRAFTS) or (ours.kind if "kind" in reading.said(entry) else _DESIGNS[entry.item])
    return replace(
        ours,
        name=entry.label,
        kind=kind,
        minimum=state.number("minQuality"),
        stages=state.number("stages", low=1, default=1),
        uses=state.number("uses", low=1, default=1),
        drawbacks=(*ours.drawbacks, *(each for each in DRAWBACKS if state.flag(each))),
    )


def _with_load(reading: Reading, sheet: Scoundrel) -> Scoundrel:
    load = reading.values.one_of("load.selected", LOADS) or (sheet.load if "load" in reading.said() else "normal")
    armor = Armor(**{box: reading.values.flag(f"armor.{key}") for key, box in ARMOR.items()})
    return replace(sheet, load=load, armor=armor)


def _with_gear(reading: Reading, sheet: Scoundrel) -> Scoundrel:
    """Gives the sheet with its gear. Gear tagged `standard` is held whether or not the inventory lists it."""
    carried: list[str] = []
    own: dict[str, Item] = {}
    for item in reading.homebrew.items.values():
        entries = [entry for entry in reading.entries if entry.item == item.id]
        if item.type != "gear" or not (entries or "standard" in item.tags):
            continue
        gear, id = reading.homebrew.gear(item), reading.intake.match("items", item.name) or ""
        known = getattr(reading.intake.play.content, "items", {}).get(id)
        if known is None or known.load != gear.load:
            id = item.name
            own[id] = replace(gear, armor=reading.ours("items", Item, entries[0]).armor if entries else None)
            if item.text:
                reading.intake.note(reading.owner, item.name, item.text)
        for entry in entries:
            quantity = entry.source.number("quantity", high=100, default=1)
            carried += [id] * quantity * entry.source.flag("equipped")
            if quantity != 1 and not entry.source.flag("equipped"):
                reading.intake.note(reading.owner, msg("{name}, quantity", name=item.name), quantity)
    return replace(sheet, items=tuple(carried), own_items=own)
