"""Builds the view models for the abilities on a sheet, and for writing one in."""

from collections.abc import Iterable, Mapping

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.content.entries import Ability, Mode
from highdie.games.blades.moves.abilities import abilities_of
from highdie.games.blades.moves.own_abilities import SimpleMechanic, needs_choice
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import OwnAbility

_MODES = {
    Mode.AUTOMATIC: msg("Automatic"),
    Mode.OFFERED: msg("Offered when it fits"),
    Mode.TEXT: msg("Yours to narrate"),
}


class Mechanic(Record, frozen=True):
    id: str
    label: Word
    by_action: bool


def mechanics(play: Play, personal: bool = True) -> list[Mechanic]:
    every = play.rules.each(SimpleMechanic).values()
    return [Mechanic(each.id, each.label, each.by_action) for each in every if personal or not each.personal]


class AbilityRows(Record, frozen=True):
    mechanics: list[Mechanic]
    hints: dict[str, dict[str, Word | bool]]
    """Each of the packs' abilities shows these in its row once it is named."""


@view_model("copying/abilities.html")
def ability_rows(play: Play, kind: str) -> AbilityRows:
    listed: Mapping[str, Ability] = getattr(play.content, kind)
    hints: dict[str, dict[str, Word | bool]] = {
        id: {"text": play.words(kind, id, "text"), "mode": _MODES[each.mode], "choice": needs_choice(play, id)}
        for id, each in listed.items()
    }
    return AbilityRows(mechanics(play, personal=kind == "abilities"), hints)


class HeldAbility(Record, frozen=True):
    id: str
    text: Word
    does: Word
    """This says how the ability works at this table."""
    mechanic: Word
    """This says what its written-in mechanic does, if it has one."""
    written_in: bool


def held_abilities(play: Play, kind: str, ids: Iterable[str], own: Mapping[str, OwnAbility]) -> list[HeldAbility]:
    listed: Mapping[str, Ability] = getattr(play.content, kind)

    def held(id: str, written: OwnAbility) -> HeldAbility:
        rule = play.rules.each(SimpleMechanic).get(written.mechanic or "")
        mechanic = rule.label if rule else ""
        if rule and rule.by_action and written.action:
            mechanic = msg("{mechanic} ({action})", mechanic=mechanic, action=Term("actions", written.action))
        does = mechanic or _MODES[listed.get(id, Ability()).mode]
        return HeldAbility(
            id, written.text or play.words(kind, id, "text"), does, mechanic, id in own or id not in listed
        )

    return [held(id, own.get(id, OwnAbility())) for id in ids]


class Held(Record, frozen=True):
    held: list[HeldAbility]


@view_model("sheet/abilities.html")
def sheet_abilities(play: Play, id: CharacterId) -> Held:
    sheet = play.sheet(id)
    return Held(held_abilities(play, "abilities", abilities_of(play, id), sheet.own_abilities))


class AbilityForm(Record, frozen=True):
    choices: list[tuple[str, Word]]
    limited: list[str]
    """These mechanics work for one action."""


@view_model("forms/write_ability.html")
def ability_form(play: Play, character: CharacterId | None = None) -> AbilityForm:
    """Fills the form for writing in an ability: a character's, or without one the whole crew's."""
    offered = mechanics(play, personal=bool(character))
    return AbilityForm([(each.id, each.label) for each in offered], [each.id for each in offered if each.by_action])
