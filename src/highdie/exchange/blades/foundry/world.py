"""Factions with their goals, clocks, and the people of the GM's notebook."""

from highdie.engine.data.paths import Path
from highdie.engine.schema import replace
from highdie.engine.words import msg
from highdie.exchange.blades.foundry import compendium
from highdie.exchange.blades.foundry.documents import Document, label
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose, whole
from highdie.games.blades.modules.factions.lists import TIERS
from highdie.games.blades.sheets.notebook import Subject
from highdie.games.blades.sheets.table import BladesClock
from highdie.games.blades.sheets.vocabulary import Hold

_NEUTRAL = 4
_WEAK = 1
_USUAL_SIZE = 4
_SECRETS = {
    "turf": msg("Turf"),
    "assets": msg("Assets"),
    "quirks": msg("Quirks"),
    "notables": msg("Notables"),
    "allies": msg("Allies"),
    "enemies": msg("Enemies"),
    "situation": msg("Situation"),
}
_SHEET_FIELDS = ("max", "max_default", "name", "name_default")
_CONTACTS = (("associated_class", "playbooks", "contacts"), ("associated_crew_type", "crew_types", "crew_contacts"))


def read_factions(actor: Document, intake: Intake) -> None:
    for item in actor.take_items("faction"):
        read_faction(item, intake)
    actor.note_rest(intake, (), actor.name)


def read_faction(item: Document, intake: Intake) -> None:
    """One that the table has already is brought up to date."""
    body = item.body
    owner = intake.named("factions", item.name) or intake.reserve("factions", item.name)
    status = body.number("status.value", _NEUTRAL)
    if status == 0:
        intake.note(owner, msg("Status"), "☠")
    old = intake.sheet(owner)
    written = (text for text in (body.prose("description"), body.prose("notes")) if text not in old.notes)
    faction = replace(
        old,
        name=item.name,
        tier=_tier(body),
        hold=Hold.WEAK if body.number("hold.value") == _WEAK else Hold.STRONG,
        status=status - _NEUTRAL if status else 0,
        category=label(body.text("type")),
        notes="\n\n".join(filter(None, (old.notes, *written))),
    )
    intake.put(owner, faction)
    for goal in ("goal_1", "goal_2"):
        _read_goal(body, goal, intake, owner)
    for field, what in _SECRETS.items():
        if text := body.prose(field):
            intake.note(owner, what, text, secret=True)
    body.skip("goal_clock", *(f"{pair}.{field}" for pair in ("hold", "status") for field in _SHEET_FIELDS))
    item.note_rest(intake, owner, secret=True)


def read_clock(actor: Document, intake: Intake) -> None:
    owner = intake.reserve("clocks", actor.name)
    size, filled = actor.body.number("type", _USUAL_SIZE), actor.body.number("value")
    intake.put(owner, BladesClock(name=actor.name, size=size, filled=filled))
    actor.note_rest(intake, owner)


def read_npc(actor: Document, intake: Intake) -> None:
    """One who belongs to a playbook or crew type of the table's is also among its contacts."""
    body = actor.body
    line = body.prose("description_short")
    for field, holders, kind in _CONTACTS:
        holder = str(body.peek(field) or "")
        if intake.match(holders, holder) and (id := _contact(intake, holders, holder, kind, actor.name, line)):
            compendium.list_under(intake, holders, body.text(field), "contacts", id)
    faction = intake.named("factions", str(body.peek("associated_faction")))
    if faction:
        body.skip("associated_faction")
    notes = "\n\n".join(filter(None, (body.prose("description"), body.prose("notes"))))
    person = Subject(name=actor.name, line=line, faction=faction[1] if faction else None, secret_notes=notes)
    if not any(replace(each, secret_notes=notes) == person for each in intake.play.state.notebook.values()):
        actor.note_rest(intake, ("notebook", intake.add("notebook", person)), secret=True)


def _contact(intake: Intake, holders: str, holder: str, kind: str, name: str, line: str) -> str | None:
    """Two people may share a name, so one is the table's only if it is on this same list."""
    id = intake.match(kind, name)
    if id in intake.entry(holders, intake.listed(holders, holder)).contacts:
        return id
    return intake.define(kind, {"name": name, "text": line})


def _tier(body: Loose) -> int:
    numeral = str(body.peek("tier")).strip().casefold()
    if whole(numeral) is None and numeral in TIERS:
        body.skip("tier")
        return TIERS[numeral]
    return body.number("tier")


def _read_goal(body: Loose, goal: str, intake: Intake, faction: Path) -> None:
    name, size, filled = body.prose(goal), body.number(f"{goal}_clock_max"), body.number(f"{goal}_clock_value")
    if name:
        same = intake.named("clocks", name)
        owner = same if same and intake.sheet(same).faction == faction[1] else intake.reserve("clocks", name)
        clock = BladesClock(
            name=name, size=size or _USUAL_SIZE, filled=filled, secret=True, aside=True, faction=faction[1]
        )
        intake.put(owner, clock)
