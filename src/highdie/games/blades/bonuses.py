"""Gathers the modifiers that reach a scoundrel, or the crew as a whole."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import chain
from operator import attrgetter

from highdie.engine.assembly.declarations import Declarations
from highdie.engine.errors import unknown
from highdie.engine.hooks import Condition, Contribution
from highdie.engine.mechanics.options import judge, take_option
from highdie.engine.modifiers import Bonuses, Fact, Facts, Gathered, Holdings, ModifierSource
from highdie.engine.words import Term, msg
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_A_ROLL, Target

_MOST_KEPT = 500
_WHOLE_CREW = object()


class OwnSources(Contribution, frozen=True):
    """A kind of content that a scoundrel holds for its modifiers. Its id is that kind's name."""

    id: str
    gather: Callable[[Play, str], Iterable[ModifierSource]]
    fields: tuple[str, ...]
    """What was gathered is kept until one of these fields of the scoundrel's sheet changes."""
    write_ins: Callable[[Play, str], Iterable[str]] = lambda _play, _character: ()


class SharedSources(Contribution, frozen=True):
    """A kind of content whose modifiers reach everyone. Its id is that kind's name."""

    id: str
    gather: Callable[[Play], Iterable[ModifierSource]]
    fields: tuple[str, ...]
    """What was gathered is kept until the state changes at one of these dotted paths."""


class StandingCondition(Condition, frozen=True, kw_only=True):
    """A condition that every modifier may ask about, whatever is being rolled."""

    read: Callable[[Play], Fact]


def own_sources(play: Play, character: str) -> Iterator[ModifierSource]:
    """Gives what is on the scoundrel's own sheet."""
    return iter(_kept(play, character).own)


def crew_sources(play: Play) -> Iterator[ModifierSource]:
    """Gives what the whole crew shares."""
    return iter(_kept(play, None).held.sources)


def bonuses_for(play: Play, character: str, facts: Facts | None = None, use: Collection[str] = ()) -> Bonuses:
    """Gives what applies to a scoundrel now. A move that takes `use` also calls `check_use`."""
    held = _kept(play, character).held
    if held.conditional:
        return _bonuses(play, held, facts, use, character)
    return Bonuses(held, with_standing(play, facts), use, None, character)


def bonus_to(play: Play, character: str, target: Target) -> int:
    """Gives what a scoundrel's modifiers add to one number of the sheet."""
    return bonuses_for(play, character).total(target.id) if target.id in _kept(play, character).held.by_target else 0


def crew_bonuses(play: Play, facts: Facts | None = None, use: Collection[str] = ()) -> Bonuses:
    """Gives what applies to a roll of the whole crew's. A member's source counts once however many hold it."""
    parts = [_kept(play, each) for each in (*play.scoundrels(), None)]
    last = play.rules.holdings.get(_WHOLE_CREW)
    if last is None or last.basis != parts:
        held = {source.term: source for each in parts[:-1] for source in each.own}
        last = play.rules.holdings[_WHOLE_CREW] = Gathered(parts, (), Holdings(chain(held.values(), parts[-1].own)))
    return _bonuses(play, last.held, facts, use)


def crew_sheet_bonuses(play: Play, facts: Facts | None = None) -> Bonuses:
    """Gives what the crew's own sheet gives, without its members'."""
    return _bonuses(play, _kept(play, None).held, facts)


def check_use(play: Play, use: Collection[str], *among: Bonuses) -> None:
    """Checks that each id that was turned on is on offer or already changes the roll, and takes its `pay`."""
    if not use:
        return
    on_a_roll = [id for id, target in play.rules.each(Target).items() if target.group is ON_A_ROLL]
    offered = {
        term.id: (term, bonuses.holder)
        for bonuses in reversed(among)
        for term in (*bonuses.offers(), *(term for term, _ in bonuses.applying(*on_a_roll)))
    }
    for id in dict.fromkeys(use):
        if id in offered:
            take_option(play, *offered[id])
        else:
            play.forbid("not_offered", msg("{source} does not apply to this roll.", source=_source_named(play, id)))


def _bonuses(
    play: Play, held: Holdings, facts: Facts | None, use: Collection[str] = (), character: str | None = None
) -> Bonuses:
    holds = judge(play, character, rolling=bool(facts and "roll" in facts)) if held.conditional else None
    return Bonuses(held, with_standing(play, facts), use, holds, character)


def _kept(play: Play, character: str | None) -> Gathered:
    """Gives a scoundrel's modifiers. A roll asks many times and they seldom change, so the last answer is kept."""
    state, kept = play.state, play.rules.holdings
    shared_fields, own_fields = _watched(play.rules.declared)
    basis = shared_fields(state), character and own_fields(state.characters[character])
    last = kept.get(character)
    if last is None or last.basis != basis:
        if len(kept) > _MOST_KEPT:
            kept.clear()
        if character:
            lists = [each.gather(play, character) for each in play.rules.each(OwnSources).values()]
        else:
            lists = [each.gather(play) for each in play.rules.each(SharedSources).values()]
        own = tuple(chain.from_iterable(lists))
        last = kept[character] = Gathered(basis, own, Holdings(chain(own, crew_sources(play) if character else ())))
    return last


@cache
def _watched(declared: Declarations) -> tuple[Callable[[object], object], Callable[[object], object]]:
    shared = [name for each in declared.each(SharedSources).values() for name in each.fields]
    own = [name for each in declared.each(OwnSources).values() for name in each.fields]
    return attrgetter(*shared) if shared else type, attrgetter(*own)


def with_standing(play: Play, facts: Facts | None) -> Facts:
    known = dict(facts) if facts else {}
    for id, condition in play.rules.each(StandingCondition).items():
        known.setdefault(id, condition.read(play))
    return known


def _source_named(play: Play, id: str) -> Term:
    own = play.rules.each(OwnSources)
    kinds = {each: kind for kind in (*own, *play.rules.each(SharedSources)) for each in play.rules.ids[kind]}
    kinds |= {each: kind for kind in own for who in play.state.characters for each in own[kind].write_ins(play, who)}
    if id not in kinds:
        raise unknown(msg("ability, item, upgrade or claim"), id, kinds)
    return Term(kinds[id], id)
