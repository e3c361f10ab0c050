"""Reads factions with their goals, clocks, and the people of the GM's notebook."""

from collections.abc import Sequence

from msgspec import to_builtins

from highdie.engine.data.paths import Path
from highdie.engine.notebook import Subject
from highdie.engine.words import msg, said
from highdie.exchange.blades.foundry import compendium
from highdie.exchange.blades.foundry.documents import Access, Document, Provenance, label
from highdie.exchange.blades.foundry.updating import Rank, amend, is_outranked, last_given, update
from highdie.exchange.blades.whole import INSTALLED
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose, whole
from highdie.games.blades.content.scoundrel import CorePlaybook
from highdie.games.blades.sheets.table import BladesClock
from highdie.games.blades.sheets.vocabulary import Hold

if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.content import CrewType
if "factions" in INSTALLED:
    from highdie.games.blades.modules.factions.lists import TIERS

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
_GOALS = ("goal_1", "goal_2")
_CONTACTS = {"associated_class": ("playbooks", "contacts"), "associated_crew_type": ("crew_types", "crew_contacts")}
_FACTION = "associated_faction"
_TIES = (*_CONTACTS, _FACTION)


def read_factions(actor: Document, intake: Intake) -> None:
    for item in actor.take_items("faction"):
        read_faction(item, intake, _rank(actor))
    actor.note_rest(intake, (), actor.name)


def read_faction(item: Document, intake: Intake, rank: Rank | None = None) -> None:
    """Adds a faction or brings the table's up to date, unless that would put a stock one over a played one."""
    if rank is None:
        rank = Rank.UNPLAYED if item.source is Provenance.WORLD else _rank(item)
    body, owner = item.body, intake.named("factions", item.name) or intake.reserve("factions", item.name)
    if is_outranked(intake, owner, rank):
        amend(intake, owner, {})
        return
    status = body.number("status.value", _NEUTRAL)
    if status == 0:
        intake.note(owner, msg("Status"), "☠")
    secrets = ((what, body.prose(field)) for field, what in _SECRETS.items())
    update(
        intake,
        owner,
        rank,
        name=item.name,
        tier=_tier(body),
        hold=Hold.WEAK if body.number("hold.value") == _WEAK else Hold.STRONG,
        status=status - _NEUTRAL if status else 0,
        category=label(body.text("type")),
        notes=item.open_prose(intake, owner, (body, "description"), (body, "notes")),
        secret_notes="\n".join(f"{said(what)}: {text}" for what, text in secrets if text),
        portrait=item.portrait(intake),
    )
    _withdraw_other_goals(intake, owner, [_read_goal(body, goal, intake, owner, rank) for goal in _GOALS])
    body.skip("goal_clock", *(f"{pair}.{field}" for pair in ("hold", "status") for field in _SHEET_FIELDS))
    item.note_rest(intake, owner, secret=True)


def read_clock(actor: Document, intake: Intake) -> None:
    """Adds or updates a clock. A world says who could see it, and a lone export is taken to be for everyone."""
    owner = intake.place("clocks", actor.name, faction=None, character=None)
    size, filled = actor.body.number("type", _USUAL_SIZE), actor.body.number("value")
    secret = actor.source is Provenance.WORLD and actor.access < Access.LIMITED and intake.play.seat.is_gm
    update(intake, owner, Rank.PLAYED, name=actor.name, size=size, filled=filled, secret=secret)
    actor.body.skip("color", "theme")
    actor.note_rest(intake, owner)


def read_npc(actor: Document, intake: Intake) -> None:
    """Adds a person to the notebook, and to the contacts of their playbook or crew type if the table has that."""
    body, rank = actor.body, _rank(actor)
    line = body.prose("description_short")
    owner = intake.named("notebook", actor.name, line=line) or intake.reserve("notebook", actor.name)
    if is_outranked(intake, owner, rank):
        amend(intake, owner, {})
        return
    notes = "\n\n".join(filter(None, (body.prose("description"), body.prose("notes"))))
    secret = actor.source is not Provenance.WORLD or actor.access < Access.LIMITED
    portrait = actor.portrait(intake)
    update(intake, owner, rank, name=actor.name, line=line, secret_notes=notes, secret=secret, portrait=portrait)
    for field in _TIES:
        if _tie(intake, owner, field, str(body.peek(field) or "").strip()):
            body.skip(field)
    actor.note_rest(intake, owner, secret=True)


def tie_people(intake: Intake) -> None:
    """Links people to a faction, playbook or crew type that came after them.

    Until then it was a line of their notes.
    """
    for id in intake.play.state.notebook if intake.play.seat.is_gm else ():
        owner = ("notebook", id)
        for line in intake.sheet(owner, Subject).secret_notes.splitlines():
            field, _, name = line.partition(": ")
            if field in _TIES and _tie(intake, owner, field, name):
                left = f"\n{intake.sheet(owner, Subject).secret_notes}\n".replace(f"\n{line}\n", "\n", 1)
                amend(intake, owner, {"secret_notes": left.strip()})


def _tie(intake: Intake, owner: Path, field: str, name: str) -> bool:
    """Joins a person to what one of their fields names, and says whether the table has it."""
    person = intake.sheet(owner, Subject)
    if field == _FACTION:
        if faction := intake.named("factions", name):
            amend(intake, owner, {"faction": faction[1]})
        return bool(faction)
    holders, kind = _CONTACTS[field]
    id = intake.match(holders, name) and _contact(intake, holders, name, kind, person.name, person.line)
    if id:
        compendium.list_under(intake, holders, name, "contacts", id)
    return bool(id)


def _rank(document: Document) -> Rank:
    return Rank.STOCK if document.source is Provenance.COMPENDIUM else Rank.PLAYED


def _contact(intake: Intake, holders: str, holder: str, kind: str, name: str, line: str) -> str | None:
    """Finds or defines a contact, and gives its id.

    Two people may share a name, so one is the table's only if it is on this same list.
    """
    id = intake.match(kind, name)
    holder = intake.listed(holders, holder)
    listing = (
        intake.entry(holders, holder, CorePlaybook)
        if holders == "playbooks"
        else intake.entry(holders, holder, CrewType)
    )
    if id in listing.contacts:
        return id
    return intake.define(kind, {"name": name, "text": line})


def _tier(body: Loose) -> int:
    numeral = str(body.peek("tier")).strip().casefold()
    if whole(numeral) is None and numeral in TIERS:
        body.skip("tier")
        return TIERS[numeral]
    return body.number("tier")


def _read_goal(body: Loose, goal: str, intake: Intake, faction: Path, rank: Rank) -> Path | None:
    name, size, filled = body.prose(goal), body.number(f"{goal}_clock_max"), body.number(f"{goal}_clock_value")
    if not name:
        return None
    owner = intake.named("clocks", name, faction=faction[1])
    if owner is None:
        owner = intake.reserve("clocks", name)
        intake.put(owner, BladesClock(secret=True, aside=True, faction=faction[1]))
    update(intake, owner, rank, name=name, size=size or _USUAL_SIZE, filled=filled)
    return owner


def _withdraw_other_goals(intake: Intake, faction: Path, goals: Sequence[Path | None]) -> None:
    """Withdraws each goal of an earlier import that Foundry no longer has, unless it has been played here."""
    for id, clock in intake.play.state.clocks.items():
        owner = ("clocks", id)
        if clock.faction == faction[1] and owner not in goals and (given := last_given(intake, owner)):
            untouched = {"secret": True, "aside": True, "faction": faction[1]} | given
            if to_builtins(clock) == to_builtins(type(clock)()) | untouched and owner not in intake.sheets:
                intake.withdrawn[id] = None
