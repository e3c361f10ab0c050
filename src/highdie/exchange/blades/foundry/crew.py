"""Reads a `crew` actor. Its claims are in the body of its crew type's item."""

from collections.abc import Iterator, Mapping
from functools import partial

from highdie.engine.words import Term, msg
from highdie.exchange.blades.foundry import compendium, deep_cuts, entries
from highdie.exchange.blades.foundry.character import ALTERNATE, acquaintances
from highdie.exchange.blades.foundry.documents import Document, label
from highdie.exchange.blades.whole import INSTALLED, Crew, with_fields
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose
from highdie.games.blades.sheets.vocabulary import Hold

if "claims" in INSTALLED:
    from highdie.games.blades.modules.claims.holdings import Claim
if "cohorts" in INSTALLED:
    from highdie.games.blades.modules.cohorts.sheet import Cohort, CohortHarm, CohortKind
if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.content import Upgrade
    from highdie.games.blades.modules.crew.members import TO_BONUS_DOT

CREW = ("crew",)
_USUAL = {
    "max.heat": 9,
    "max.tier": 4,
    "max.wanted": 4,
    "max.rep": 12,
    "max.exp": 10,
    "coins.max": 4,
    "turf.max": 6,
    "turfs": 8,
}
_COHORT_DERIVED = ("scale", "quality", "cohort_list", "gang_type_list", "harm_list", "edges", "flaws", "statuses")


def read_crew(actor: Document, intake: Intake) -> None:
    if CREW in intake.sheets:
        intake.warn(msg("A table has one crew, so {name} is kept only as a note.", name=actor.name))
        actor.keep_as_note(intake, ())
        return
    body, flags = actor.body, actor.envelope.under(ALTERNATE)
    entries.note_changes(intake, CREW, actor.name, actor.own_changes())
    crew_type, cells = _crew_type(actor, intake)
    reputation, grounds = actor.take_item("crew_reputation"), actor.take_items("hunting_grounds")
    contacts = [(standing, name) for standing, name in acquaintances(body) if name]
    abilities = [
        entries.hold_ability(intake, CREW, "crew_abilities", each) for each in actor.take_items("crew_ability")
    ]
    cohorts = actor.take_items("cohort") if "cohorts" in INSTALLED else []
    crew = with_fields(
        Crew(),
        name=actor.name,
        crew_type=crew_type,
        reputation=flags.text("customReputationType")
        or (compendium.define_word(intake, CREW, "reputations", reputation) if reputation else ""),
        lair=body.prose("lair"),
        hunting_grounds=", ".join(flags.texts("customHuntingGrounds") + [each.name for each in grounds]),
        operations=tuple(dict.fromkeys(compendium.define_word(intake, CREW, "operations", each) for each in grounds)),
        contacts=tuple(name for _, name in contacts),
        favorite=next((name for standing, name in contacts if standing == "friend"), ""),
        notes=actor.open_prose(intake, CREW, (body, "description"), (flags, "notes")),
        portrait=actor.portrait(intake),
        tier=body.number("tier"),
        hold=_hold(body, intake),
        rep=body.number("reputation"),
        heat=body.number("heat"),
        wanted=body.number("wanted"),
        coin=body.number("coins.value") + body.number("coins") + body.number("vault.value"),
        xp=body.number("experience"),
        abilities=tuple(dict.fromkeys(abilities)),
        upgrades=dict(_upgrades(actor, flags, intake)),
        claims={f"claim-{number}": claim for number, claim in enumerate(_claims(body, cells, intake), 1)},
        cohorts={f"cohort-{n}": _cohort(each, intake) for n, each in enumerate(cohorts, 1)},
    )
    intake.put(CREW, crew)
    deep_cuts.read_xp_clocks(body, intake, CREW)
    _warn_of_dots(crew, intake)
    for standing, name in contacts:
        if standing in ("friend", "rival") and name != crew.favorite:
            intake.note(CREW, msg("Rival") if standing == "rival" else msg("Another friend"), name)
    for each in grounds:
        each.note_rest(intake, CREW, each.name)
    for deity in body.texts("rep2.value") + body.texts("deity"):
        intake.note(CREW, msg("Deity"), deity)
    for path, usual in _USUAL.items():
        body.skip_usual(path, usual)
    body.skip("hold_types", "acquaintances_label")
    actor.note_rest(intake, CREW)


def _crew_type(actor: Document, intake: Intake) -> tuple[str, dict[int, entries.Cell]]:
    if not (item := actor.take_item("crew_type")):
        return "", {}
    cells = entries.take_claim_map(item)
    define = partial(compendium.define_crew_type, intake, CREW, item, cells)
    return compendium.adopt(intake, CREW, "crew_types", item, define), cells


def _hold(body: Loose, intake: Intake) -> Hold:
    given = label(body.text("hold")).casefold()
    if given and given not in tuple(Hold):
        intake.note(CREW, msg("Hold"), given)
    return Hold.WEAK if given == Hold.WEAK else Hold.STRONG


def _upgrades(actor: Document, flags: Loose, intake: Intake) -> Iterator[tuple[str, int]]:
    """Gives each upgrade that the crew owns, with its boxes. The alternate sheet's unfinished ones stay as notes."""
    for upgrade in entries.upgrades_among(actor.take_items("crew_upgrade")):
        flags.under("crewUpgradeProgress").skip(*(each.id for each in upgrade.documents))
        if id := entries.hold_upgrade(intake, CREW, upgrade):
            yield id, upgrade.level or intake.entry("upgrades", id, Upgrade).boxes


def _claims(body: Loose, cells: Mapping[int, entries.Cell], intake: Intake) -> "Iterator[Claim]":
    if "claims" not in INSTALLED:
        if held := [cell.name for cell in cells.values() if cell.held and cell.name]:
            intake.note(CREW, msg("Claims"), ", ".join(held))
        return
    for square, cell in cells.items():
        if cell.held and cell.name:
            yield Claim(kind=entries.hold_claim(intake, CREW, cell), square=square)
    for _ in range(min(body.number("turf.bonus"), intake.play.content.numbers.most_turf)):
        yield Claim(kind=intake.listed("claims", "Turf"))


def _cohort(item: Document, intake: Intake) -> "Cohort":
    body = item.body
    expert = body.text("cohort").casefold() == CohortKind.EXPERT
    gang_types, trades = body.texts("gang_type"), body.texts("expert_type")
    harm, levels = body.text("harm"), {"no": 0} | {level.name.casefold(): level.value for level in CohortHarm}
    if harm and harm.casefold() not in levels:
        intake.note(CREW, msg("Harm to {name}", name=item.name), harm)
    cohort = Cohort(
        kind=CohortKind.EXPERT if expert else CohortKind.GANG,
        name=item.name,
        types=tuple(trades if expert else (intake.listed("gang_types", each) for each in gang_types)),
        edges=_selected(body, "edges", intake),
        flaws=_selected(body, "flaws", intake),
        harm=levels.get(harm.casefold(), 0),
    )
    body.skip(*_COHORT_DERIVED)
    item.note_rest(intake, CREW, item.name)
    return cohort


def _selected(body: Loose, kind: str, intake: Intake) -> tuple[str, ...]:
    names = [name for name, each in body.each(f"{kind}_list") if each.flag("selected")]
    body.skip(f"{kind}_list")
    return tuple(intake.listed(kind, name) for name in names)


def _warn_of_dots(crew: Crew, intake: Intake) -> None:
    """Warns that an ability's bonus dot is offered again, since Foundry does not record which action took it."""
    for id in crew.abilities:
        known = intake.play.content.crew_abilities.get(id)
        if known and any(each.to == TO_BONUS_DOT.id for each in known.modifiers):
            intake.warn(
                msg(
                    "{ability} offers each member a dot, which an imported scoundrel may have already.",
                    ability=Term("crew_abilities", id),
                )
            )
