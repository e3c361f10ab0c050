"""Finds the flaws in a pack's sheets, tracks, lists, prices, formulas and numbers."""

from collections.abc import Iterator

from msgspec.structs import fields

from highdie.engine.assembly.rules import Rules
from highdie.engine.errors import unknown
from highdie.engine.hooks import ContentCheck, Flaw, module_is_off
from highdie.engine.mechanics.formulas import is_name, parsed
from highdie.engine.mechanics.names import NamedFormula, NamedPrice, NamedValue, SheetKind, links_of
from highdie.engine.mechanics.naming import Namespace, PackPath
from highdie.engine.mechanics.scope import IT, ME, NUMBERS, RESULT, ROLL_NUMBERS
from highdie.engine.mechanics.triggers import EXCESS
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, TrackEntry
from highdie.engine.mechanics.wellformed import written_in
from highdie.engine.words import msg

RESERVED = (ME, IT, NUMBERS, RESULT, EXCESS, "helper", *ROLL_NUMBERS)


def bad_name(place: PackPath, name: str, taken: tuple[str, ...] = ()) -> Iterator[Flaw]:
    if not is_name(name):
        problem = msg(
            "A formula cannot read “{name}”. Start with a letter, use _ for a hyphen, and avoid words like if.",
            name=name,
        )
        yield Flaw(place, problem)
    elif name in taken:
        yield Flaw(place, msg("“{name}” already means something here. Choose another name.", name=name))


def unknown_kind(rules: Rules, place: PackPath, kind: str, *, many: bool = False) -> Iterator[Flaw]:
    known = [id for id, each in rules.each(SheetKind).items() if each.many or not many]
    if kind in rules.installed.each(SheetKind) and kind not in rules.each(SheetKind):
        yield Flaw(place, module_is_off(kind))
    elif kind in rules.each(SheetKind) and kind not in known:
        yield Flaw(place, msg("There is only one “{kind}”, so name it directly.", kind=kind))
    elif kind not in known:
        yield Flaw(place, unknown(msg("kind of sheet"), kind, known).message)


def _sheets(rules: Rules) -> Iterator[Flaw]:
    for id, entry in MECHANICS(rules).sheets.items():
        yield from bad_name(("sheets", id), id, RESERVED)
        if id in rules.declared.each(SheetKind) and (entry.many or entry.secret):
            yield Flaw(("sheets", id), msg("“{id}” is a sheet of the game's own, so it takes only `links`.", id=id))
        names = tuple(each.split(".")[1] for each in rules.each(NamedValue) if each.startswith(f"{id}."))
        for link, kind in entry.links.items():
            yield from bad_name(("sheets", id, "links", link), link, names)
            yield from unknown_kind(rules, ("sheets", id, "links", link), kind, many=True)
    for id, listed in MECHANICS(rules).lists.items():
        yield from bad_name(("lists", id), id, (*MECHANICS(rules).tracks, *rules.each(SheetKind)))
        yield from unknown_kind(rules, ("lists", id, "sheet"), listed.sheet)
        for box in listed.boxes:
            yield from bad_name(("lists", id, "boxes", box), box)


def _tracks(rules: Rules) -> Iterator[Flaw]:
    for id, entry in MECHANICS(rules).tracks.items():
        place = ("tracks", id)
        yield from bad_name(place, id, tuple(links_of(rules, entry.sheet)))
        yield from unknown_kind(rules, (*place, "sheet"), entry.sheet)
        if f"{entry.sheet}.{id}" in rules.declared.each(NamedValue):
            problem = msg("The game has its own “{id}” there. Choose another name, or turn its module off.", id=id)
            yield Flaw(place, problem, tolerated=True)
        own = Namespace(rules, dict.fromkeys((IT, ME) if entry.sheet == CHARACTER else (IT,), entry.sheet))
        yield from own.formula((*place, "most"), entry.most)
        start = parsed(entry.start)
        if start.counts or any(name[0] != NUMBERS for name in start.names):
            yield Flaw((*place, "start"), msg("A track's start can read only `numbers`."))
        yield from own.formula((*place, "start"), entry.start)
        if (most := parsed(entry.most).fixed) is not None and most <= entry.least:
            yield Flaw((*place, "most"), msg("A track's top (`most`) must be above its bottom (`least`)."))
        elif start.fixed:
            yield from _off_track((*place, "start"), entry, start.fixed)
    for kind in rules.content.__struct_fields__:
        entries = getattr(rules.content, kind)
        for id, giver in entries.items() if isinstance(entries, dict) else ():
            for track, value in getattr(giver, "tracks", {}).items():
                if given := MECHANICS(rules).tracks.get(track):
                    yield from _off_track((kind, id, "tracks", track), given, value)
                else:
                    yield Flaw(
                        (kind, id, "tracks", track), unknown(msg("track"), track, MECHANICS(rules).tracks).message
                    )


def _off_track(place: PackPath, entry: TrackEntry, value: int) -> Iterator[Flaw]:
    most = parsed(entry.most).fixed
    if value < entry.least or (most is not None and value > most):
        yield Flaw(place, msg("A track cannot start at {value}, which is past one of its ends.", value=value))


def namespace_of(rules: Rules, slot: NamedFormula) -> Namespace:
    names = Namespace(rules, dict.fromkeys(slot.sheets, CHARACTER), tuple(slot.numbers))
    return names.rolled() if slot.roll else names


def _prices_and_formulas(rules: Rules) -> Iterator[Flaw]:
    declared = MECHANICS(rules)
    for kind, listed, what in (("prices", NamedPrice, msg("price")), ("formulas", NamedFormula, msg("formula"))):
        slots, installed = (
            {id: each for id, each in of.each(listed).items() if type(each) is listed}
            for of in (rules, rules.installed)
        )
        for id in getattr(declared, kind):
            if id not in slots:
                yield Flaw((kind, id), module_is_off(id) if id in installed else unknown(what, id, slots).message)
            elif listed is NamedPrice:
                yield from namespace_of(rules, slots[id]).pay((kind, id), declared.prices[id])
            else:
                yield from namespace_of(rules, slots[id]).formula((kind, id), declared.formulas[id])


def _numbers(rules: Rules) -> Iterator[Flaw]:
    usual = next(each.type for each in fields(rules.installed.content) if each.name == NUMBERS).__struct_fields__
    if own := [each for each in getattr(rules.whole, NUMBERS).__struct_fields__ if each not in usual]:
        kinds = {kind: getattr(rules.whole, kind) for kind in rules.whole.__struct_fields__ if kind != NUMBERS}
        written = (
            each for kind, entries in kinds.items() for entry in entries.values() for each in written_in(kind, entry)
        )
        read = {name for each in written for name in parsed(each).names}
        for name in (each for each in own if (NUMBERS, each) not in read):
            near = unknown(msg("number"), name, usual).message
            yield Flaw((NUMBERS, name), msg("No formula reads this number. {problem}", problem=near))


SHEETS_CHECK = ContentCheck("sheets", _sheets)
TRACKS_CHECK = ContentCheck("tracks", _tracks)
FORMULAS_CHECK = ContentCheck("formulas", _prices_and_formulas)
NUMBERS_CHECK = ContentCheck("numbers", _numbers, order=90)
