"""What Blades adds to the homebrew form: its kinds of entry, write-ins, and a crew type's map."""

from collections.abc import Callable

from msgspec import inspect

from highdie.engine.common.own_packs import Written, put_entry
from highdie.engine.data.parsing import fields_of, kinds_of
from highdie.engine.editor import brewing
from highdie.engine.editor.brewing import FORMULAS, PRICES, ModifierRow, brew_form
from highdie.engine.hooks import wraps
from highdie.engine.moves import GM, move, step
from highdie.engine.schema import Json, Stowed, bare, ref_in, replace
from highdie.engine.words import Word, msg
from highdie.games.blades.play import Play

__all__ = ["Brew", "HomebrewKind", "ModifierRow", "brew", "brew_form", "brewed_entry"]

FOR_SCOUNDRELS, _USUAL_RULES = msg("For scoundrels"), msg("The usual rules, changed")


class HomebrewKind(brewing.HomebrewKind, frozen=True):
    """A kind of Blades' content is for scoundrels unless it says otherwise."""

    group: Word = FOR_SCOUNDRELS


PLAYBOOK_HOMEBREW = HomebrewKind("playbooks", msg("Playbooks"), msg("New playbook"), 10)
ABILITY_HOMEBREW = HomebrewKind("abilities", msg("Abilities"), msg("New ability"), 20, chosen="action")
ACTION_HOMEBREW = HomebrewKind("actions", msg("Actions"), msg("New action"), 300, _USUAL_RULES, listed=True)
ATTRIBUTE_HOMEBREW = HomebrewKind("attributes", msg("Attributes"), msg("New attribute"), 310, _USUAL_RULES, listed=True)
FORMULA_HOMEBREW = HomebrewKind(FORMULAS, msg("Amounts"), "", 320, _USUAL_RULES)
PRICE_HOMEBREW = HomebrewKind(PRICES, msg("Prices"), "", 330, _USUAL_RULES)


class Brew(brewing.Brew, frozen=True, kw_only=True):
    """A name in one of the entry's lists that no pack knows becomes an entry too."""

    map: Stowed[dict[int, dict[int, dict[str, Json]]]] = {}
    """A crew type's squares, by row and column."""
    elite: bool = False
    """A gang type comes with the upgrade that makes it elite."""


@move(by=GM, aloud=True)
def brew(play: Play, form: Brew) -> Written:
    """Writes an entry into the table's homebrew. With an `id` in use, it replaces that one at this table."""
    return brewing.write(play, form, brewed_entry)


@step
def brewed_entry(play: Play, form: Brew) -> tuple[dict[str, Json], dict[str, str]]:
    """Gives the entry that a form describes, as a pack would hold it, and its words."""
    shapes = fields_of(kinds_of(type(play.content))[form.kind])
    filled = {name: _with_write_ins(play, shapes.get(name), value) for name, value in form.entry.items()}
    entry, words = brewing.described(play, replace(form, entry=filled))
    return entry | ({"mode": brewing.mode_of(play, entry)} if "mode" in shapes else {}), words


@wraps(brew_form)
def _with_squares(inner: Callable[..., dict[str, Json]], play: Play, kind: str, id: str) -> dict[str, object]:
    form = inner(play, kind, id)
    lines = form.get("entry", {}).pop("map", ())
    squares = {str(row): {str(at): each for at, each in enumerate(line)} for row, line in enumerate(lines)}
    return form | ({"map": squares} if squares else {})


def _with_write_ins(play: Play, shape: inspect.Type | None, value: object) -> object:
    kind = ref_in(shape) if shape and isinstance(bare(shape), inspect.VarTupleType) else None
    if not kind or not isinstance(value, list | tuple) or not all(isinstance(each, str) for each in value):
        return value
    named = dict.fromkeys(play.listed(kind, each) for each in value)
    return [each if each in play.rules.ids[kind] else put_entry(play, kind, {"name": each}).id for each in named]
