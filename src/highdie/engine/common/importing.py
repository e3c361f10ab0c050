"""An import is one move, so that it is logged and undone as one."""

from msgspec import UNSET

from highdie.engine import limits
from highdie.engine.assembly.declarations import sheet_type
from highdie.engine.common.corrections import apply_corrected
from highdie.engine.common.own_packs import store_pack
from highdie.engine.data.pack import Pack
from highdie.engine.data.parsing import as_stored, check_names, check_nesting, convert, marked_in, parse
from highdie.engine.data.paths import Path, value_at
from highdie.engine.errors import Forbidden, Malformed, unknown
from highdie.engine.moves import ANYONE, move
from highdie.engine.play import AnyPlay, id_taken
from highdie.engine.runtime.performing import reread_rules
from highdie.engine.schema import Id, Json, Name, Record, Sheet, Stowed, replace, shape_of
from highdie.engine.state import CLOCK, ORIGIN, Origin
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg

PLAYERS_BRING = ("characters", "clocks", "notes")
"""The parts to which a player may add."""
_NAMED_IN_LOG = 12
_ORIGIN_NESTING = limits.NESTING - 10


class BroughtIn(Record, frozen=True, kw_only=True):
    characters: tuple[str, ...]


@move(by=ANYONE)
def bring_in(
    play: AnyPlay,
    sheets: Stowed[dict[str, dict[str, Json]]],
    source: Name = "",
    pack: Stowed[Pack | None] = None,
    origins: Stowed[tuple[Origin, ...]] = (),
    withdrawn: Stowed[tuple[Id, ...]] = (),
) -> BroughtIn:
    """Writes whole sheets by their dotted paths, and the pack that they need. A player can only add their own.

    `withdrawn` names the clocks of an earlier import that this one takes back.
    """
    before, parts = play.state, {_part(play, dotted): data for dotted, data in sheets.items()}
    if pack:
        play.need_gm(msg("Only the {gm} can add a pack to the table."))
        take_in_pack(play, pack)
    for id in withdrawn:
        play.need_gm(msg("A player can import their own character. Ask the {gm} to import the rest."))
        origin = f"clocks-{id}"
        if id not in play.state.clocks or origin not in play.state.origins:
            raise unknown(msg("clock"), id, ())
        CLOCK.at(play, id).drop()
        ORIGIN.at(play, origin).drop()
    for part, data in parts.items():
        sheet = parse(data, sheet_type(play.rules.part_types[part[0]]))
        play.put(*part, value=sheet if play.seat.is_gm else _players_own(play, part, sheet))
    seen, stored = SeatView(play).known, play.rules.stored_ids
    # A sheet comes whole, with what it holds of the modules that are off.
    for part, data in parts.items():
        check_names(
            data, shape_of(play.rules.part_types[part[0]]), lambda kind: stored[kind] if kind in stored else seen(kind)
        )
    apply_corrected(play, before)
    _keep_origins(play, origins, list(sheets))
    play.tell(msg("Imported from {source}", source=source) if source else msg("Imported"))
    if 0 < len(parts) <= _NAMED_IN_LOG:
        play.remark(msg("{names}", names=tuple(play.name(*part) for part in parts)))
    return BroughtIn(characters=tuple(part[1] for part in parts if part[0] == "characters"))


def take_in_pack(play: AnyPlay, pack: Pack) -> None:
    """Stores an imported pack, by whose content the rest of the move plays."""
    store_pack(play, pack)
    reread_rules(play)


def _part(play: AnyPlay, dotted: str) -> Path:
    path, stowed = tuple(dotted.split(".")), marked_in(play.rules.state_type, "stowed")
    parts = [name for name, kind in play.rules.part_types.items() if sheet_type(kind) and name not in stowed]
    if path[0] not in parts:
        raise unknown(msg("part of the table"), path[0], parts)
    if len(path) != (2 if path[0] in play.rules.collections else 1):
        raise Malformed(msg("“{path}” is not the place of a sheet.", path=dotted[: limits.NAME]))
    convert(path[-1], Id)
    return path


def _players_own(play: AnyPlay, part: Path, sheet: Sheet) -> Sheet:
    if part[0] not in PLAYERS_BRING or getattr(sheet, "secret", False):
        raise Forbidden(msg("A player can import their own character. Ask the {gm} to import the rest."))
    if value_at(play.state, part) is not UNSET:
        raise id_taken(part[1])
    blank = type(sheet)()
    kept = {name: getattr(blank, name) for name in marked_in(type(sheet), "kept")}
    return replace(sheet, **kept | ({"seat": play.seat.id} if "seat" in kept else {}))


def _keep_origins(play: AnyPlay, origins: tuple[Origin, ...], sheets: list[str]) -> None:
    for id in [id for id, each in play.state.origins.items() if each.sheet in sheets]:
        ORIGIN.at(play, id).drop()
    for origin in origins:
        if origin.sheet not in sheets:
            raise unknown(msg("sheet"), origin.sheet, sheets)
        # An export of the table holds the document some levels down, and has to be readable.
        try:
            check_nesting([origin.document, origin.baseline], _ORIGIN_NESTING + 2)
        except Malformed:
            raise Malformed(msg("A sheet's file is nested at most {limit} deep.", limit=_ORIGIN_NESTING)) from None
        ORIGIN.at(play, origin.id).put(as_stored(origin, msg("A sheet's file")))
