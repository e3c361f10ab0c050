"""Writes a scoundrel as a file of `fitd-scoundrel`."""

from collections import Counter
from typing import cast

from highdie.engine.data.paths import Path
from highdie.engine.schema import replace
from highdie.exchange.blades.ocf.drafting import OMIT, Draft, document_id, without_blanks
from highdie.exchange.blades.ocf.reading_crew import OWNER, standard_id
from highdie.exchange.blades.ocf.vocabulary import (
    ACTIONS,
    ARMOR,
    CRAFTS,
    CREW_LINK,
    DRAWBACKS,
    ITEM_KINDS,
    LOADS,
    PROJECTS,
    SCOUNDREL,
    SCOUNDREL_NUMBERS,
    SCOUNDREL_TEXT,
    XP,
    S,
)
from highdie.exchange.blades.whole import INSTALLED, Scoundrel
from highdie.games.blades.play import Play

if "crafting" in INSTALLED:
    from highdie.games.blades.modules.crafting.devices import Device
if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.sheet import CREW
if "load" in INSTALLED:
    from highdie.games.blades.modules.load.items import item_of


def draft_scoundrel(play: Play, owner: Path, original: dict[str, object]) -> dict[str, object]:
    """Writes a scoundrel's document, with the part of each module that is installed."""
    draft, sheet = Draft(play, owner, SCOUNDREL, original), cast(Scoundrel, play.sheet(owner[1]))
    alias = sheet.alias or sheet.name
    draft.plain(replace(sheet, alias=alias), SCOUNDREL_TEXT, SCOUNDREL_NUMBERS)
    _write_abilities_and_dots(draft, owner[1], sheet)
    draft.value("advances.playbook", max(0, len(sheet.abilities) - 1))
    draft.value("foresight.used", min(2, sheet.uses.get("foresight", 0)))
    if "advancement" in INSTALLED:
        for track, high in XP.items():
            draft.value(f"xp.{track}", min(high, sheet.xp.get(track, 0)))
    if "prison" in INSTALLED:
        draft.value("prison.serving", sheet.in_prison)
    if "vice" in INSTALLED:
        draft.choices["vice"] = draft.picks("vices", [sheet.vice])
    if "stress" in INSTALLED:
        draft.value("trauma.current", len(sheet.trauma))
        draft.choices["trauma"] = draft.picks("traumas", sheet.trauma)
    if "harm" in INSTALLED:
        _write_harm(draft, sheet)
    if "downtime" in INSTALLED:
        projects = {id: entry for id in sheet.projects if (entry := _write_project(draft, id))}
        if "rituals" in INSTALLED:
            _write_rituals(draft, sheet, projects)
        if "crafting" in INSTALLED:
            _write_devices(draft, sheet, projects)
    if "load" in INSTALLED:
        _write_load(draft, owner[1], sheet)
    draft.extend(
        "characters",
        sheet,
        name=OMIT if sheet.name == alias else sheet.name,
        alias=OMIT if sheet.alias == alias else sheet.alias,
        load=None if "load" in INSTALLED and sheet.load not in LOADS else OMIT,
        uses={id: times for id, times in sheet.uses.items() if id != "foresight"} or OMIT,
    )
    # A file that came without a link gains one only when it needs it, for the crew's dot to count.
    linked = "crew" in INSTALLED and CREW(play).founded and (sheet.crew_dots or not original)
    return draft.document(creating=sheet.creating, links=linked and {CREW_LINK: document_id(play, OWNER)})


def _write_abilities_and_dots(draft: Draft, character: str, sheet: Scoundrel) -> None:
    picks = draft.picks("abilities", sheet.abilities)
    for id, pick in zip(filter(None, sheet.abilities), picks, strict=True):
        if id in sheet.ability_choices:
            pick["choices"] = {"action": [{"option": sheet.ability_choices[id]}]}
    crew_dots = list(sheet.crew_dots.values()) if "crew" in INSTALLED and not sheet.creating else []
    bonus = Counter(crew_dots)
    if sheet.playbook:
        option = _playbook(draft, character, sheet)
        bonus.update(draft.items[option].dots())
        draft.choices["playbook"] = [
            without_blanks({"option": option, "choices": picks and {"special-ability": picks}})
        ]
    else:
        draft.choices["special-abilities"] = picks
    draft.choices["crew-dots"] = [{"option": f"{S}ratings.{action}"} for action in crew_dots]
    for id in ACTIONS:
        draft.value(f"ratings.{id}", max(0, min(5, sheet.actions.get(id, 0) - bonus[id])))


def _playbook(draft: Draft, character: str, sheet: Scoundrel) -> str:
    """Gives the format's id for a scoundrel's playbook.

    A starting dot that the sheet no longer has is left out, since no stored rating can take it away.
    """
    own = draft.play.playbook(character)
    dots = {id: min(amount, sheet.actions.get(id, 0)) for id, amount in own.actions.items() if id in ACTIONS}
    fields = {
        "twoDots": [f"{S}ratings.{id}" for id, amount in dots.items() if amount >= 2],
        "oneDot": [f"{S}ratings.{id}" for id, amount in dots.items() if amount == 1 or amount > 2],
    }
    held = (*own.abilities, *filter(None, sheet.abilities)) if own.abilities else ()
    choice = draft.choice("special-ability", "1 + advances.playbook", "abilities", held)
    return draft.option("playbooks", sheet.playbook, fields=fields, choices=[choice])


def _write_harm(draft: Draft, sheet: Scoundrel) -> None:
    for wound in sheet.harm:
        former = draft.former([f"{S}harm.harm"], wound.text)
        draft.entry(f"{S}harm.harm", former.get("id"), {"label": wound.text, "level": wound.level})


def _write_project(draft: Draft, id: str) -> str | None:
    clock = draft.play.state.clocks.get(id)
    if clock is None or draft.sight.hides(clock):
        return None
    sizes = {f"{S}projects.{id}": size for id, size in PROJECTS.items()}
    sizes |= {id: it.fields.number("segments", default=8) for id, it in draft.items.items() if it.type == "project"}
    fitting = [id for id, size in sizes.items() if size == clock.size]
    former = draft.former(fitting, clock.name)
    item = former.get("item") or next(iter(fitting), None)
    item = item or draft.brew("project", f"Clock of {clock.size}", fields={"segments": clock.size}).id
    return draft.entry(
        item, former.get("id"), {"label": clock.name, "progress": draft.sight.at(("clocks", id, "filled"))}
    )


def _write_rituals(draft: Draft, sheet: Scoundrel, projects: dict[str, str]) -> None:
    for id, ritual in sheet.rituals.items():
        id = draft.entry(f"{S}rituals.ritual", id, {"label": ritual.name, "primed": ritual.primed})
        draft.extend("rituals", ritual, id, clock=projects.get(ritual.clock or "", OMIT))


def _write_devices(draft: Draft, sheet: Scoundrel, projects: dict[str, str]) -> None:
    for id, design in sheet.designs.items():
        state: dict[str, object] = {"minQuality": design.minimum, "stages": design.stages, "uses": max(1, design.uses)}
        state |= {"kind": design.kind} if design.kind in CRAFTS else {}
        id = draft.entry(f"{S}designs.design", id, {"label": design.name, **state, **_flags(design, DRAWBACKS)})
        clock, kind = projects.get(design.clock or "", OMIT), OMIT if design.kind in CRAFTS else None
        draft.extend("designs", design, id, clock=clock, kind=kind, drawbacks=_unflagged(design, DRAWBACKS))
    flagged = tuple(each for each in DRAWBACKS if each != "rare")
    for id, made in sheet.creations.items():
        state = {"label": made.name, "quality": made.quality, "uses": made.uses, **_flags(made, flagged)}
        id = draft.entry(f"{S}creations.creation", id, state, "inventory")
        draft.extend("creations", made, id, drawbacks=_unflagged(made, flagged))


def _flags(device: "Device", flagged: tuple[str, ...]) -> dict[str, object]:
    return {each: True for each in flagged if each in device.drawbacks}


def _unflagged(device: "Device", flagged: tuple[str, ...]) -> object:
    return [each for each in device.drawbacks if each not in flagged] or OMIT


def _write_load(draft: Draft, character: str, sheet: Scoundrel) -> None:
    draft.value("load.selected", LOADS.get(sheet.load or ""))
    for key, box in ARMOR.items():
        draft.value(f"armor.{key}", getattr(sheet.armor, box))
    for id in dict.fromkeys((*sheet.items, *sheet.own_items)):
        gear, name = item_of(draft.play, character, id), draft.play.text("items", id)
        found = (it for it in draft.items.values() if it.type == "gear" and draft.means(it, "items", id))
        fields = {"load": gear.load, "kind": ITEM_KINDS.get(gear.kind or "", "none")}
        item = next(found, None) or draft.brew("gear", name, tags=["fine"] * gear.fine, fields=fields)
        former, carried = draft.former([item.id], item.name), sheet.items.count(id)
        entry = former.get("id") or (standard_id(item.id) if "standard" in item.tags else None)
        entry = draft.entry(item.id, entry, {}, "inventory", equipped=carried > 0, quantity=carried * (carried > 1))
        if id in sheet.own_items:
            draft.extend("items", gear, entry)
