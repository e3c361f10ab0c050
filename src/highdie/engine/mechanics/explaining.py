"""This module words the mechanics of the packs' tracks, rules and moves for the rules reference."""

import re
from collections.abc import Iterator, Sequence

from highdie.engine.assembly.rules import Rules
from highdie.engine.mechanics.checking_rules import namespace_of_move
from highdie.engine.mechanics.effects import name_for_each
from highdie.engine.mechanics.names import SheetKind
from highdie.engine.mechanics.naming import Namespace
from highdie.engine.mechanics.options import mechanical_entries
from highdie.engine.mechanics.pack_moves import MOVES, PackMove
from highdie.engine.mechanics.scope import IT, ME, NUMBERS, split
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, Effect, Pay, Written
from highdie.engine.visibility.reference import EntryDetail
from highdie.engine.words import Term, Word, Wording, msg

_NAME = re.compile(r"[^\W\d][\w.]*")


class _Explainer:
    """It words one entry's formulas, with each name as the pages label it."""

    def __init__(self, names: Namespace, wording: Wording, source: Term) -> None:
        self._names, self._wording, self._source = names, wording, source

    def formula(self, written: Written) -> str:
        return _NAME.sub(lambda found: self._label(found[0]), str(written)).replace("-", "−").replace("*", "×")

    def price(self, pay: Pay) -> tuple[Word, ...]:
        return tuple(msg("{n} {what}", n=self.formula(n), what=self.formula(name)) for name, n in pay.items())

    def effects(self, effects: Sequence[Effect]) -> tuple[Word, ...]:
        return tuple(self._effect(each) for each in effects)

    def _effect(self, effect: Effect) -> Word:
        names = self._names.having(name_for_each(effect.each), effect.each) if effect.each else self._names
        worded = _Explainer(names, self._wording, self._source).formula
        words: Word
        if effect.say:
            words = Term(self._source.kind, self._source.id, effect.say)
        elif effect.offer:
            words = msg("Next: {move}", move=Term(MOVES, effect.offer))
        elif effect.reduce:
            words = msg("The consequence is reduced by {amount}", amount=worded(effect.by))
        elif effect.set:
            words = msg("{what} becomes {amount}", what=worded(effect.set), amount=worded(effect.to))
        else:
            by = worded(effect.by)
            words = msg("{what} {amount}", what=worded(effect.add), amount=by if by.startswith("−") else f"+{by}")
        if kind := names.rules.each(SheetKind).get(effect.each):
            words = msg("{effect}, for each {kind}", effect=words, kind=kind.label)
        return msg("{effect}, if {condition}", effect=words, condition=worded(effect.if_)) if effect.if_ else words

    def _label(self, written: str) -> str:
        name, rules = split(written), self._names.rules
        if name[0] == NUMBERS:
            return str(getattr(getattr(rules.content, NUMBERS), name[-1], written))
        if value := self._names.value(name):
            return self._wording.say(value.label)
        return self._wording.texts.get(self._source.kind, {}).get(self._source.id, {}).get(written, written)


def _track(rules: Rules, wording: Wording, id: str) -> str:
    entry = MECHANICS(rules).tracks[id]
    if not (kind := rules.each(SheetKind).get(entry.sheet)):
        return ""
    worded = _Explainer(Namespace(rules, dict.fromkeys((IT, ME), kind.id)), wording, Term("tracks", id)).formula
    ends = {"least": worded(entry.least), "most": worded(entry.most)}
    return wording.say(msg("{sheet}, {least} to {most}", sheet=kind.label, **ends))


def _rule(rules: Rules, wording: Wording, id: str) -> str:
    source = Term("rules", id)
    pay = next((entry.pay for term, entry in mechanical_entries(rules.content) if term == source), {})
    price = _Explainer(Namespace(rules, {ME: CHARACTER}), wording, source).price(pay)
    return wording.say(msg("It costs {price}.", price=price)) if price else ""


def _move(rules: Rules, wording: Wording, id: str) -> str:
    move = rules.moves.get(id)
    return " ".join(map(wording.say, _move_lines(rules, wording, move))) if isinstance(move, PackMove) else ""


def _move_lines(rules: Rules, wording: Wording, move: PackMove) -> Iterator[Word]:
    entry = move.entry
    explain = _Explainer(namespace_of_move(rules, entry), wording, Term(MOVES, move.name))
    if entry.gm:
        yield msg("The {gm} makes this move.")
    if entry.activity:
        yield msg("It takes a downtime activity.")
    if entry.rolls:
        yield msg("Roll as many dice as {formula}.", formula=explain.formula(entry.dice))
    if entry.if_:
        yield msg("It needs {condition}.", condition=explain.formula(entry.if_))
    if entry.pay:
        yield msg("It costs {price}.", price=explain.price(entry.pay))
    if entry.do:
        yield msg("It brings: {effects}.", effects=explain.effects(entry.do))
    for band, effects in entry.outcomes.items():
        yield msg("{band}: {effects}.", band=Term("bands", band), effects=explain.effects(effects))


TRACK_DETAIL = EntryDetail("tracks", _track)
RULE_DETAIL = EntryDetail("rules", _rule)
MOVE_DETAIL = EntryDetail(MOVES, _move)
