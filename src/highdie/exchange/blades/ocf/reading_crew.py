"""Reads a crew's file. What its type gave at creation is already among its values and entries, so nothing is added."""

from __future__ import annotations

from highdie.engine.data.parsing import parse
from highdie.engine.schema import Count, Name, replace
from highdie.exchange.blades.ocf.fields import Fields
from highdie.exchange.blades.ocf.homebrew import gang_in
from highdie.exchange.blades.ocf.items import HomebrewItem
from highdie.exchange.blades.ocf.reading import Entry, Reading
from highdie.exchange.blades.ocf.vocabulary import (
    CREW_NUMBERS,
    CREW_TEXT,
    GANGS,
    ITEM_KINDS,
    OPTIONS,
    OUR_FIELDS,
    UPGRADES,
    C,
)
from highdie.exchange.blades.whole import INSTALLED, Crew, with_fields
from highdie.exchange.intake import Intake
from highdie.games.blades.sheets.vocabulary import Hold

if "claims" in INSTALLED:
    from highdie.games.blades.modules.claims.holdings import Claim
if "cohorts" in INSTALLED:
    from highdie.games.blades.modules.cohorts.sheet import Cohort, CohortKind
if "factions" in INSTALLED:
    from highdie.games.blades.modules.factions.sheet import ALLIES, WAR, Faction

OWNER = ("crew",)
_COHORTS = {f"{C}cohorts.{kind}": kind for kind in ("gang", "expert")}
_CONTACT, _FACTION = f"{C}contacts.contact", f"{C}factions.faction"


def read_crew(intake: Intake, document: Fields) -> dict[str, Faction]:
    """Gives the factions as the file alone has them, since the table may know more of each."""
    reading = Reading(intake, document, OWNER, C)
    in_file: dict[str, Faction] = {}
    if "crew" in INSTALLED:
        intake.put(OWNER, _sheet(reading, in_file))
    else:
        _factions(reading, in_file)
        reading.note_all(reading.said())
    reading.finish()
    return in_file


def _sheet(reading: Reading, in_file: dict[str, Faction]) -> Crew:
    values = reading.values
    given = reading.plain(CREW_TEXT, CREW_NUMBERS)
    rigging = reading.picks(reading.choices, "rigging")
    sheet = with_fields(
        reading.ours("crew", Crew),
        **given,
        hold=Hold(values.one_of("hold", list(Hold), Hold.STRONG)),
        lair_lost=values.flag("lair.lost"),
        rigging=tuple(pick.one_of("option", ITEM_KINDS) or pick.needed("option") for pick in rigging),
    )
    sheet = _with_entries(reading, _with_upgrades(reading, _with_type(reading, sheet)), _factions(reading, in_file))
    reading.count("advances.abilities", len(sheet.abilities) - 1)
    if reading.document.flag("creating"):
        reading.intake.note(OWNER, "creating", "true")
    return sheet


def _with_type(reading: Reading, sheet: Crew) -> Crew:
    if pick := reading.only("crew-type"):
        crew_type, nested = reading.chosen("crew_types", pick), reading.nested(pick)
        abilities = reading.all_chosen("crew_abilities", nested, "special-ability")
        operations = reading.all_chosen("operations", nested, "operation")
        sheet = replace(sheet, crew_type=crew_type, abilities=abilities, operations=operations)
    return replace(
        sheet,
        abilities=sheet.abilities + reading.all_chosen("crew_abilities", reading.choices, "crew-abilities"),
        operations=sheet.operations + reading.all_chosen("operations", reading.choices, "operation"),
    )


def _with_upgrades(reading: Reading, sheet: Crew) -> Crew:
    intake, upgrades, own = reading.intake, {}, list(sheet.own_upgrades)
    marked = {id: reading.values.number(key, high=boxes) for key, (id, boxes) in UPGRADES.items()}
    with reading.document.file.blamed():
        marked |= parse(reading.said().get("upgrades", {}), dict[Name, Count])
    for name, boxes in marked.items():
        if boxes and (id := intake.match("upgrades", name)):
            upgrades[intake.hold(OWNER, "upgrades", intake.called("upgrades", id), id=id)] = boxes
        elif boxes:
            own.append(intake.hold(OWNER, "upgrades", name))
    return replace(sheet, upgrades=upgrades, own_upgrades=tuple(own))


def _with_entries(reading: Reading, sheet: Crew, factions: dict[str, str]) -> Crew:
    cohorts, claims, contacts, favorite = {}, {}, [], ""
    for entry in reading.entries:
        if entry.item in _COHORTS or reading.type_of(entry) == "cohort":
            cohorts[entry.id] = _cohort(reading, entry)
        elif entry.item in OPTIONS["claims"] or reading.type_of(entry) == "claim":
            claims[entry.id] = _claim(reading, entry, factions)
        elif entry.item == _CONTACT:
            contacts.append(reading.intake.listed("crew_contacts", entry.label))
            favorite = contacts[-1] if entry.state.flag("favorite") and not favorite else favorite
        elif entry.id not in factions:
            reading.stray(entry, [*_COHORTS, _CONTACT, _FACTION, *OPTIONS["claims"]])
    return with_fields(sheet, cohorts=cohorts, claims=claims, contacts=tuple(contacts), favorite=favorite)


def _factions(reading: Reading, in_file: dict[str, Faction]) -> dict[str, str]:
    """Imports the factions, homebrew ones that are not listed too, and gives our id for each entry's."""
    if "factions" not in INSTALLED:
        return {}
    items = reading.homebrew.items
    entries = [each for each in reading.entries if each.item == _FACTION or reading.type_of(each) == "faction"]
    listed = {each.id for each in entries}
    for item in items.values():
        if item.type == "faction" and (id := standard_id(item.id)) not in listed:
            entries.append(Entry(Fields(reading.document.file, {"id": id, "item": item.id})))
    ids: dict[str, str] = {}
    for entry in entries:
        faction = _faction(reading, entry, items.get(entry.item))
        owner = reading.intake.named("factions", faction.name)
        owner = owner if owner and owner[1] not in in_file else reading.intake.reserve("factions", faction.name)
        unsaid = [field for field in OUR_FIELDS["factions"] if not getattr(faction, field)]
        known = {field: getattr(reading.intake.sheet(owner, Faction), field) for field in unsaid}
        reading.intake.put(owner, replace(faction, **known))
        ids[entry.id], in_file[owner[1]] = owner[1], faction
    return ids


def standard_id(item: str) -> str:
    """Gives the entry id of the copy that every character holds."""
    return item.replace(":", "-").replace(".", "-")


def _faction(reading: Reading, entry: Entry, item: HomebrewItem | None) -> Faction:
    state, ours = entry.state, reading.ours("factions", Faction, entry)
    tier = item.fields.number("tier", high=6) if item else 0
    weak = item is not None and item.fields.one_of("hold", list(Hold)) == Hold.WEAK
    reading.homebrew.used.add(entry.item)
    return replace(
        ours,
        name=entry.label or (item.name if item else ""),
        notes=ours.notes or (item.text if item else ""),
        status=state.number("status", WAR, ALLIES),
        tier=state.number("tier", high=6, default=tier),
        hold=Hold.WEAK if (weak if state.get("weakHold") is None else state.flag("weakHold")) else Hold.STRONG,
    )


def _cohort(reading: Reading, entry: Entry) -> Cohort:
    state, item, ours = entry.state, reading.homebrew.items.get(entry.item), reading.ours("cohorts", Cohort, entry)
    kind = CohortKind(item.fields.one_of("kind", list(CohortKind), "gang") if item else _COHORTS[entry.item])
    reading.homebrew.used.add(entry.item)
    if kind is CohortKind.GANG:
        types = [state.one_of("gangType", GANGS, "thugs"), gang_in(state, "extraGangType")]
    else:
        types = [state.text("expertType").strip(), state.text("extraType").strip()]
    state.number("traits", 1, 2)
    return replace(
        ours,
        kind=kind,
        name=entry.label or (item.name if item else ""),
        types=ours.types if "types" in reading.said(entry) else tuple(filter(None, types)),
        edges=reading.all_chosen("edges", entry.choices, "edges"),
        flaws=reading.all_chosen("flaws", entry.choices, "flaws"),
        harm=state.number("harm", high=4),
    )


def _claim(reading: Reading, entry: Entry, factions: dict[str, str]) -> Claim:
    state, kind = entry.state, reading.chosen("claims", entry.source, "item")
    return replace(
        reading.ours("claims", Claim, entry, kind=""),
        kind=kind,
        name=entry.label,
        owner=factions.get(state.one_of("faction", factions)) if "factions" in INSTALLED else None,
        allied=state.flag("allied"),
        gang_type=gang_in(state, "trainedGang"),
    )
