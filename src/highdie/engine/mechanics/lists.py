"""A list holds written-in rows, each with the list's boxes."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from highdie.engine.assembly.rules import Rules
from highdie.engine.common.clocks import Added
from highdie.engine.data.paths import value_at
from highdie.engine.errors import Refused, unknown
from highdie.engine.game import Corrected, Derived
from highdie.engine.hooks import Unneeded
from highdie.engine.mechanics.names import NamedValue, SheetKind, is_secret, kind_at, row_kind, title
from highdie.engine.mechanics.sheets import ListRow
from highdie.engine.mechanics.tracks import writable_sheet
from highdie.engine.mechanics.vocabulary import MECHANICS, ListEntry
from highdie.engine.moves import ANYONE, move
from highdie.engine.play import AnyPlay, id_taken, oldest_first
from highdie.engine.schema import Id, Name, ref, replace
from highdie.engine.tracks import Track
from highdie.engine.words import Term, counted, msg

ListId = Annotated[str, ref("lists", "list")]


@move(by=ANYONE)
def add_row(play: AnyPlay, list: ListId, name: Name, sheet: Name | None = None, id: Id | None = None) -> Added:
    """Writes a row in one of the packs' lists. `sheet` is the id of its sheet, where there are many of that kind."""
    holder = writable_sheet(play, MECHANICS(play).lists[list].sheet, sheet)
    rows = rows_of(play, holder.sheet, list)
    if not name.strip():
        raise Refused("no_name", msg("Write something in the row."))
    if id in rows:
        raise id_taken(id)
    id = id or play.fresh_id("w", rows)
    play.put(*holder.sheet, "lists", list, value=rows | {id: ListRow(name=name.strip())})
    play.frame.secret = is_secret(play, holder)
    _check_list(holder.sheet[0], play, *holder.keys, list)
    play.tell(msg("{name}: {list}", name=title(play, holder), list=Term("lists", list)), name.strip())
    return Added(id=id)


def rows_of(play: AnyPlay, sheet: tuple[str, ...], id: str) -> dict[str, ListRow]:
    rows = value_at(play.state, (*sheet, "lists", id)) or {}
    return {row: rows[row] for row in oldest_first(rows)}


def lists_on(rules: Rules, kind: SheetKind | None) -> dict[str, ListEntry]:
    return {id: each for id, each in MECHANICS(rules).lists.items() if kind and each.sheet == kind.id}


def list_rules(rules: Rules) -> Iterator[object]:
    kinds = rules.each(SheetKind)
    entries = {id: each for id, each in MECHANICS(rules).lists.items() if each.sheet in kinds}
    for id, entry in entries.items():
        kind = kinds[entry.sheet]
        yield NamedValue(f"{kind.id}.{id}", Term("lists", id), read=partial(_count_rows, kind.part, id))
        for box, most in entry.boxes.items():
            label = Term("lists", id, box)
            track = Track(f"{kind.pattern}.lists.{id}.*.boxes.{box}", label, most)
            yield from (track, NamedValue(f"{row_kind(id)}.{box}", label, track))
            read, add = partial(_sum, kind.part, id, box), partial(_spread, kind.part, id, track)
            yield NamedValue(f"{kind.id}.{id}.{box}", label, read=read, add=add)
    for kind in {each.pattern: each for each in kinds.values()}.values():
        yield Corrected(f"{kind.pattern}.lists.*", partial(_check_list, kind.part))
    for pattern in {kinds[each.sheet].pattern for each in entries.values()}:
        yield Derived(f"{pattern}.lists", partial(_shown, pattern.partition(".")[0]))
    if not entries:
        yield Unneeded(add_row)


def _count_rows(part: str, id: str, play: AnyPlay, *keys: str) -> int:
    return len(rows_of(play, (part, *keys), id))


def _sum(part: str, id: str, box: str, play: AnyPlay, *keys: str) -> int:
    return sum(row.boxes.get(box, 0) for row in rows_of(play, (part, *keys), id).values())


def _spread(part: str, id: str, track: Track, play: AnyPlay, *keys_and_amount: str | int) -> None:
    """Marks or clears a box over the rows, from the first row on."""
    keys, left = tuple(map(str, keys_and_amount[:-1])), int(keys_and_amount[-1])
    for row in rows_of(play, (part, *keys), id):
        left -= play.mark(track, *keys, row, by=left)


def _shown(part: str, play: AnyPlay, *keys: str) -> dict[str, dict[str, ListRow]]:
    sheet = (part, *keys)
    return dict(value_at(play.state, (*sheet, "lists"))) | {
        id: {
            key: replace(row, boxes=dict.fromkeys(entry.boxes, 0) | row.boxes)
            for key, row in rows_of(play, sheet, id).items()
        }
        for id, entry in lists_on(play.rules, kind_at(play, sheet)).items()
    }


def _check_list(part: str, play: AnyPlay, *keys: str) -> None:
    sheet, id = (part, *keys[:-1]), keys[-1]
    if value_at(play.state, (*sheet, "lists", id)) == value_at(play.before, (*sheet, "lists", id)):
        return
    if id not in (declared := lists_on(play.rules, kind_at(play, sheet))):
        raise unknown(msg("list"), id, declared)
    rows, entry, before = rows_of(play, sheet, id), declared[id], value_at(play.before, (*sheet, "lists", id)) or {}
    if len(rows) > max(entry.rows, len(before)):
        full = counted(
            "{list} has room for {n} row.", "{list} has room for {n} rows.", entry.rows, list=Term("lists", id)
        )
        play.forbid("list_full", full)
    for key, row in rows.items():
        for box in row.boxes.keys() - entry.boxes.keys() - (before[key].boxes.keys() if key in before else set()):
            raise unknown(msg("box"), box, entry.boxes)
