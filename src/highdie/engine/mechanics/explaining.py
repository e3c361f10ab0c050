"""Explains a pack's tracks, rules and moves in words, for the rules reference."""

from collections.abc import Iterator, Sequence

from highdie.engine.assembly.rules import Rules
from highdie.engine.mechanics.checking_rules import namespace_of_move, namespaces_of_trigger
from highdie.engine.mechanics.conditions import When, fact_words, wanted
from highdie.engine.mechanics.effects import name_for_each
from highdie.engine.mechanics.names import SheetKind
from highdie.engine.mechanics.naming import Namespace
from highdie.engine.mechanics.options import mechanical_entries
from highdie.engine.mechanics.pack_moves import MOVES, PackMove
from highdie.engine.mechanics.phrasing import Phrasing
from highdie.engine.mechanics.scope import IT, ME, split
from highdie.engine.mechanics.targets import Target
from highdie.engine.mechanics.triggers import EventKind
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, Effect, Mechanical, Pay, Trigger, Written
from highdie.engine.modifiers import Modifier
from highdie.engine.visibility.reference import EntryDetail
from highdie.engine.words import Term, Word, Wording, msg


class _Explainer(Phrasing):
    """Puts one entry's prices, effects and triggers into words."""

    def price(self, pay: Pay) -> tuple[Word, ...]:
        return tuple(
            value.quantity(self.amount(n), self.label(name, n))
            if (value := self.names.value(split(name)))
            else msg("{n} {what}", n=self.amount(n), what=self.label(name, n))
            for name, n in pay.items()
        )

    def effects(self, effects: Sequence[Effect]) -> str:
        return "; ".join(self.wording.say(self._effect(each)) for each in effects)

    def modifier(self, modifier: Modifier) -> Word:
        target = self.names.rules.each(Target)[modifier.to]
        amount = f"{modifier.amount:+}".replace("-", "−")
        gives = target.label if target.amount is None else msg("{what} {amount}", what=target.label, amount=amount)
        return msg("It brings: {effects}.", effects=self._narrowed(gives, modifier.when, modifier.if_))

    def _narrowed(self, words: Word, when: When, condition: Written, after: str = "") -> Word:
        for fact in when:
            label, named = fact_words(self.names.rules, fact, wanted(when, fact), after)
            picked = tuple(named[each] for each in wanted(when, fact))
            words = msg("{when} ({fact}: {values})", when=words, fact=label, values=picked)
        if condition == "":
            return words
        return msg("{effect}, if {condition}", effect=words, condition=self.condition(condition))

    def _effect(self, effect: Effect) -> Word:
        names = self.names.having(name_for_each(effect.each), effect.each) if effect.each else self.names
        inner = Phrasing(names, self.wording, self.source)
        worded = inner.amount
        words: Word
        if effect.say:
            words = Term(self.source.kind, self.source.id, effect.say)
        elif effect.offer:
            words = msg("Next: {move}", move=Term(MOVES, effect.offer))
        elif effect.reduce:
            words = msg("The consequence is reduced by {amount}", amount=worded(effect.by))
        elif effect.set:
            words = msg("{what} becomes {amount}", what=inner.label(effect.set), amount=worded(effect.to))
        else:
            by = worded(effect.by)
            words = msg("{what} {amount}", what=inner.label(effect.add), amount=by if by.startswith("−") else f"+{by}")
        if kind := names.rules.each(SheetKind).get(effect.each):
            words = msg("{effect}, for each {kind}", effect=words, kind=kind.label)
        return (
            msg("{effect}, if {condition}", effect=words, condition=inner.condition(effect.if_))
            if effect.if_
            else words
        )

    def trigger(self, trigger: Trigger) -> Word:
        rules = self.names.rules
        names = next(namespaces_of_trigger(rules, self.source, trigger), self.names)
        explain, event = _Explainer(names, self.wording, self.source), rules.each(EventKind).get(trigger.after)
        when: Word = (
            msg("After {event}", event=event.label)
            if event
            else msg("After the move {move}", move=Term(MOVES, trigger.after))
        )
        when = explain._narrowed(when, trigger.when, trigger.if_, trigger.after)
        return msg("{band}: {effects}.", band=when, effects=explain.effects(trigger.do))


def _track(rules: Rules, wording: Wording, id: str) -> str:
    entry = MECHANICS(rules).tracks[id]
    if not (kind := rules.each(SheetKind).get(entry.sheet)):
        return ""
    worded = _Explainer(Namespace(rules, dict.fromkeys((IT, ME), kind.id)), wording, Term("tracks", id)).amount
    ends = {"least": worded(entry.least), "most": worded(entry.most)}
    return wording.say(msg("{sheet}, {least} to {most}", sheet=kind.label, **ends))


def _rule(rules: Rules, wording: Wording, id: str) -> str:
    source = Term("rules", id)
    entry = dict(mechanical_entries(rules.content)).get(source, Mechanical())
    explain = _Explainer(Namespace(rules, {ME: CHARACTER}), wording, source)
    price = [msg("It costs {price}.", price=explain.price(entry.pay))] if entry.pay else []
    gives = map(explain.modifier, getattr(entry, "modifiers", ()))
    return " ".join(map(wording.say, (*price, *gives, *map(explain.trigger, entry.triggers))))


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
        yield msg("Roll as many dice as {formula}.", formula=explain.amount(entry.dice))
    if entry.if_:
        yield msg("It can be made only if {condition}.", condition=explain.condition(entry.if_))
    if entry.pay:
        yield msg("It costs {price}.", price=explain.price(entry.pay))
    if entry.do:
        yield msg("It brings: {effects}.", effects=explain.effects(entry.do))
    for band, effects in entry.outcomes.items():
        yield msg("{band}: {effects}.", band=Term("bands", band), effects=explain.effects(effects))


TRACK_DETAIL = EntryDetail("tracks", _track)
RULE_DETAIL = EntryDetail("rules", _rule)
MOVE_DETAIL = EntryDetail(MOVES, _move)
