"""Works out, without a table, which names a rule of a pack may use."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from highdie.engine.assembly.rules import Rules
from highdie.engine.errors import unknown
from highdie.engine.hooks import Flaw, module_is_off
from highdie.engine.mechanics.formulas import DottedName, parsed
from highdie.engine.mechanics.names import NamedOption, NamedValue, SheetKind, links_of
from highdie.engine.mechanics.options import mechanical_entries
from highdie.engine.mechanics.scope import IT, ME, NUMBERS, RESULT, ROLL_NUMBERS, kinds_counted, split
from highdie.engine.mechanics.vocabulary import Pay, Written
from highdie.engine.schema import replace
from highdie.engine.words import Message, Word, msg

PackPath = tuple[str | int, ...]


class Namespace(Struct, frozen=True):
    """Lists the names that a `Scope` will hold when a rule runs. `sheets` has the kind of each sheet that is named."""

    rules: Rules
    sheets: Mapping[str, str] = {}
    numbers: tuple[str, ...] = ()
    aliases: Mapping[str, tuple[DottedName, ...]] = {}
    roll: bool = False

    def having(self, name: str, kind: str) -> "Namespace":
        return replace(self, sheets={**self.sheets, name: kind})

    def rolled(self) -> "Namespace":
        return replace(self, numbers=(*self.numbers, *ROLL_NUMBERS), roll=True)

    def values(self) -> dict[str, NamedValue]:
        """Gives each value that can be named without following more than one link."""
        roots = self._roots()
        roots |= {
            f"{root}.{link}": to for root, kind in roots.items() for link, to in links_of(self.rules, kind).items()
        }
        every = self.rules.each(NamedValue).values()
        return {f"{root}.{each.name}": each for root, kind in roots.items() for each in every if each.of == kind}

    def value(self, name: DottedName) -> NamedValue | None:
        kind, rest = self._roots().get(name[0]), list(name[1:])
        while kind and rest and rest[0] in links_of(self.rules, kind):
            kind = links_of(self.rules, kind)[rest.pop(0)]
        return self.rules.each(NamedValue).get(".".join((kind, *rest))) if kind else None

    def formula(self, place: PackPath, written: Written) -> Iterator[Flaw]:
        if written == "":
            return
        formula = parsed(written)
        for name in formula.names:
            yield from self._unreadable(place, name)
        for name in formula.counts:
            kind = self.rules.each(SheetKind).get(name[0])
            if name[0] in self.sheets or not kind or not kind.many:
                yield from self._unreadable(place, name)
            elif name[1:]:
                yield from self.having(name[0], kind.id)._unreadable(place, name)
        for where in formula.counted_where:
            if len(list(kinds_counted(self.rules, where, self.sheets))) != 1:
                example = "count(faction.status > 0)"
                yield Flaw(place, msg("Name just one kind of sheet to count, as in {example}.", example=example))
        if formula.by_band and not self.roll:
            yield Flaw(place, msg("No dice have been rolled here, so `by_band` has no band to read."))
        for option in formula.options:
            yield from unknown_option(self.rules, place, option)

    def condition(self, place: PackPath, written: Written) -> Iterator[Flaw]:
        yield from self.formula(place, written)
        if written != "" and parsed(written).fixed == 0:
            yield Flaw(place, msg("This condition can never hold."))

    def target(self, place: PackPath, dotted: str) -> Iterator[Flaw]:
        """Checks a name that is changed or paid from."""
        name = split(dotted)
        for each in self.aliases.get(dotted, [name]):
            value = self.value(each)
            if value is None and dotted not in self._numbers():
                yield from self._unreadable(place, each)
            elif value is None or not (value.track or value.add):
                yield Flaw(place, msg("“{name}” can be read, but not changed.", name=dotted))

    def pay(self, place: PackPath, pay: Pay) -> Iterator[Flaw]:
        for name, written in pay.items():
            yield from self.target((*place, name), name)
            yield from self.formula((*place, name), written)

    def _roots(self) -> dict[str, str]:
        return {id: id for id, each in self.rules.each(SheetKind).items() if not each.many} | dict(self.sheets)

    def _numbers(self) -> list[str]:
        own = getattr(self.rules.content, NUMBERS).__struct_fields__
        return [*self.numbers, *(f"{NUMBERS}.{name}" for name in own)]

    def _unreadable(self, place: PackPath, name: DottedName) -> Iterator[Flaw]:
        dotted = ".".join(name)
        if dotted not in self.aliases and dotted not in self._numbers() and not self.value(name):
            yield Flaw(place, self._why_not(name))

    def _why_not(self, name: DottedName) -> Message:
        dotted, installed = ".".join(name), self.rules.installed
        kind = self._roots().get(name[0], name[0])
        hidden = name[0] == NUMBERS and name[-1] in getattr(self.rules.whole, NUMBERS).__struct_fields__
        gone = kind in installed.each(SheetKind) and kind not in self.rules.each(SheetKind)
        id = ".".join((kind, *name[1:]))
        if hidden or gone or (id in installed.each(NamedValue) and id not in self.rules.each(NamedValue)):
            return module_is_off(dotted)
        if name[0] == ME and ME not in self.sheets:
            return msg("No character is in hand for “{name}”. Do it for each one (`each: character`).", name=dotted)
        if name[0] in ROLL_NUMBERS:
            return msg("No dice have been rolled here, so “{name}” has no meaning.", name=dotted)
        if name[0] in (IT, RESULT) and not any(split(each)[0] == name[0] for each in (*self.sheets, *self.numbers)):
            return msg("“{name}” has no meaning here.", name=dotted)
        return unknown(msg("name"), dotted, [*self.values(), *self._numbers(), *self.aliases]).message


def options_at(rules: Rules, *, priced: bool = False) -> dict[str, Word]:
    """Gives what can be named in a roll's `use`. With `priced`, an entry counts only if it has a price."""
    entries = (term for term, each in mechanical_entries(rules.content) if (each.pay if priced else _is_offered(each)))
    return {id: each.label for id, each in rules.each(NamedOption).items()} | {term.id: term for term in entries}


def unknown_option(rules: Rules, place: PackPath, id: str) -> Iterator[Flaw]:
    if id not in (known := options_at(rules)):
        yield Flaw(place, unknown(msg("option"), id, known).message)


def _is_offered(entry: object) -> bool:
    return getattr(entry, "fine", False) or any(each.offered for each in getattr(entry, "modifiers", ()))
