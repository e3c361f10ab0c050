"""Writes the crew as a file of `fitd-crew`, with the factions that it knows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from highdie.exchange.blades.ocf.drafting import OMIT, Draft, without_blanks
from highdie.exchange.blades.ocf.reading_crew import OWNER, standard_id
from highdie.exchange.blades.ocf.vocabulary import CREW, CREW_NUMBERS, CREW_TEXT, GANGS, ITEM_KINDS, UPGRADES, C
from highdie.exchange.blades.whole import INSTALLED, ClaimKind, Crew, CrewType
from highdie.exchange.names import same_name
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import Hold

if "claims" in INSTALLED:
    from highdie.games.blades.modules.claims.holdings import CLAIM_KINDS, Claim
if "cohorts" in INSTALLED:
    from highdie.games.blades.modules.cohorts.sheet import Cohort, CohortKind
if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.sheet import CREW as CREW_SHEET
    from highdie.games.blades.modules.crew.sheet import crew_type_of
if "factions" in INSTALLED:
    from highdie.games.blades.modules.factions.sheet import Faction

_UPGRADE_KEYS = {id: key for key, (id, _) in UPGRADES.items()}


def draft_crew(play: Play, original: dict[str, object], known: Mapping[str, Faction]) -> dict[str, object]:
    draft, crew = Draft(play, OWNER, CREW, original), cast(Crew, CREW_SHEET(play))
    draft.plain(crew, CREW_TEXT, CREW_NUMBERS)
    draft.value("hold", crew.hold.value)
    draft.value("lair.lost", crew.lair_lost)
    draft.value("advances.abilities", max(0, len(crew.abilities) - 1))
    for key, (id, boxes) in UPGRADES.items():
        draft.value(key, min(boxes, crew.upgrades.get(id, 0)))
    _write_choices(draft)
    factions = {id: _write_faction(draft, each) for id, each in known.items()}
    for id, cohort in crew.cohorts.items() if "cohorts" in INSTALLED else ():
        _write_cohort(draft, id, cohort)
    for id, claim in crew.claims.items() if "claims" in INSTALLED else ():
        _write_claim(draft, id, claim, factions)
    for id in dict.fromkeys(filter(None, (*crew.contacts, crew.favorite))):
        item, name = f"{C}contacts.contact", play.text("crew_contacts", id)
        draft.entry(item, draft.former([item], name).get("id"), {"label": name, "favorite": id == crew.favorite})
    others = {play.text("upgrades", id): boxes for id, boxes in crew.upgrades.items() if id not in _UPGRADE_KEYS}
    draft.extend("crew", crew, upgrades=without_blanks(others) or OMIT)
    return draft.document(creating=crew.founding is not None)


def _write_choices(draft: Draft) -> None:
    crew, kind = cast(Crew, CREW_SHEET(draft.play)), cast(CrewType, crew_type_of(draft.play))
    abilities, operations = draft.picks("crew_abilities", crew.abilities), draft.picks("operations", crew.operations)
    if "load" in INSTALLED:
        draft.choices["rigging"] = [{"option": each} for each in crew.rigging if each in ITEM_KINDS]
    if not crew.crew_type:
        draft.choices |= {"crew-abilities": abilities, "operation": operations}
        return
    fields = {
        "upgrades": [C + _UPGRADE_KEYS[id] for id in kind.upgrades if id in _UPGRADE_KEYS],
        "startingUpgrades": [C + _UPGRADE_KEYS[id] for id in kind.starting_upgrades if id in _UPGRADE_KEYS],
        "startingCohort": GANGS.get(kind.starting_gang or "", "none") if "cohorts" in INSTALLED else "none",
    }
    held = (*kind.abilities, *filter(None, crew.abilities)) if kind.abilities else ()
    choices = [
        draft.choice("special-ability", "1 + advances.abilities", "crew_abilities", held),
        draft.choice("operation", 1, "operations", kind.operations),
    ]
    option = draft.option("crew_types", crew.crew_type, fields=fields, choices=choices)
    nested = without_blanks({"special-ability": abilities, "operation": operations})
    draft.choices["crew-type"] = [without_blanks({"option": option, "choices": nested})]


def _write_faction(draft: Draft, faction: Faction) -> str:
    brewed = {id: item for id, item in draft.items.items() if item.type == "faction"}
    former = draft.former([f"{C}factions.faction", *brewed], faction.name)
    unlisted = [id for id, item in brewed.items() if same_name(item.name, faction.name)]
    item = former.get("item") or next(iter(unlisted), f"{C}factions.faction")
    weak = faction.hold == Hold.WEAK
    state = {"label": faction.name, "tier": faction.tier, "weakHold": weak, "status": faction.status}
    id = draft.entry(item, former.get("id") or (standard_id(item) if unlisted else None), state)
    draft.extend("factions", faction, id)
    return id


def _write_cohort(draft: Draft, id: str, cohort: Cohort) -> None:
    gang = cohort.kind is CohortKind.GANG
    keys = ("gangType", "extraGangType") if gang else ("expertType", "extraType")
    types = [each for each in cohort.types if each and (each in GANGS or not gang)][:2]
    traits = min(2, max(1, len(cohort.edges), len(cohort.flaws)))
    state = {"label": cohort.name, **dict(zip(keys, types, strict=False)), "traits": traits, "harm": cohort.harm}
    choices = without_blanks({"edges": draft.picks("edges", cohort.edges), "flaws": draft.picks("flaws", cohort.flaws)})
    id = draft.entry(f"{C}cohorts.{cohort.kind}", id, state, choices=choices)
    fits = tuple(types) == cohort.types and (types or not gang)
    draft.extend("cohorts", cohort, id, types=OMIT if fits else list(cohort.types))


def _write_claim(draft: Draft, id: str, claim: Claim, factions: dict[str, str]) -> None:
    kind = cast(ClaimKind | None, CLAIM_KINDS(draft.play).claims.get(claim.kind))
    gives = {each.to for each in kind.modifiers} if kind else set()
    in_prison = "prison" in INSTALLED and kind and kind.prison
    fields = without_blanks({"turf": "turf" in gives, "income": "income" in gives, "prison": in_prison})
    faction, gang = factions.get(claim.owner or ""), GANGS.get(claim.gang_type or "")
    state = without_blanks({"label": claim.name, "allied": claim.allied, "faction": faction, "trainedGang": gang})
    draft.extend("claims", claim, draft.entry(draft.option("claims", claim.kind, fields=fields), id, state))
