"""Applies the effects of a pack's moves and triggers."""

from collections.abc import Iterable, Iterator

from highdie.engine import limits
from highdie.engine.errors import Refused
from highdie.engine.mechanics.formulas import DottedName, Formula, parsed
from highdie.engine.mechanics.names import is_secret
from highdie.engine.mechanics.offering import offer, withdraw
from highdie.engine.mechanics.scope import IT, ME, Scope, Spot, split
from highdie.engine.mechanics.steps import reduce_consequence
from highdie.engine.mechanics.vocabulary import CHARACTER, Effect, Written
from highdie.engine.words import Secret, Term, Word, msg

_OFFERED = "offered "


def apply(scope: Scope, effect: Effect) -> None:
    for each in _scopes(scope, effect):
        frame = scope.play.frame
        frame.effects += 1
        if frame.effects > limits.EFFECTS:
            raise Refused("too_many", msg("One move applies at most {limit} effects.", limit=limits.EFFECTS))
        if each.holds(effect.if_):
            _apply_once(each, effect)


def take_back_credit(scope: Scope) -> None:
    """Takes back what a lower result of the same roll had brought, and the higher one has not brought again."""
    play = scope.play
    for key, amount in scope.credit.items():
        if key.startswith(_OFFERED):
            withdraw(play, key.removeprefix(_OFFERED))
        elif spot := Spot.at(play, key):
            spot.add(play, -amount)
    scope.credit.clear()


def gain_words(scope: Scope, effects: Iterable[Effect]) -> list[Word]:
    """Describes what some effects would add as things stand, such as "+2 heat"."""
    adding = (
        (scope.spot(split(each.add)), scope.value(each.by)) for each in effects if each.add and scope.holds(each.if_)
    )
    return [spot.value.quantity(f"{by:+}".replace("-", "−"), spot.unit(scope.play, by)) for spot, by in adding if spot]


def formulas_in(*written: Written) -> Iterator[Formula]:
    return (parsed(each) for each in written if each != "")


def names_in(*written: Written) -> Iterator[DottedName]:
    for formula in formulas_in(*written):
        yield from (*formula.names, *formula.counts)


def names_of(effect: Effect) -> Iterator[DottedName]:
    """Gives the names that an effect reads or changes, but for the one that its `each` supplies."""
    names = [*names_in(effect.by, effect.to, effect.if_), *([split(effect.target)] if effect.target else [])]
    names += [(ME,)] if effect.reduce else []
    return (name for name in names if not effect.each or name[0] != name_for_each(effect.each))


def name_for_each(kind: str) -> str:
    return ME if kind == CHARACTER else IT


def _scopes(scope: Scope, effect: Effect) -> list[Scope]:
    if not effect.each:
        return [scope]
    return [scope.having(name_for_each(effect.each), holder) for holder in scope.every(effect.each)]


def _apply_once(scope: Scope, effect: Effect) -> None:
    play = scope.play
    if effect.say:
        words = Term(scope.source.kind, scope.source.id, effect.say)
        play.remark(Secret(words) if IT in scope.sheets and is_secret(play, scope.sheets[IT]) else words)
    elif effect.offer:
        if id := offer(scope, effect.offer):
            scope.brought[_OFFERED + id] = 1
    elif effect.reduce:
        if scope.me and (by := scope.value(effect.by)) > 0:
            reduce_consequence(play, scope.me, scope.prompt, by)
    elif spot := scope.spot(split(effect.target)):
        by = scope.value(effect.by) if effect.add else scope.value(effect.to) - scope.read(split(effect.target))
        had = scope.credit.pop(spot.key, 0)
        scope.brought[spot.key] = scope.brought.get(spot.key, 0) + had + spot.add(play, by - had)
