"""An option is an entry that a player names in a roll's `use`. It can have a price, a condition and rivals."""

from collections.abc import Callable, Iterator
from copy import copy
from typing import cast

from msgspec import Struct

from highdie.engine.mechanics.formulas import parsed
from highdie.engine.mechanics.names import NamedOption
from highdie.engine.mechanics.paying import Bill, bill_for, check_priced, has_no_price, pay
from highdie.engine.mechanics.scope import Scope
from highdie.engine.mechanics.steps import options_taken
from highdie.engine.mechanics.vocabulary import Mechanical
from highdie.engine.modifiers import Bonuses, Modifier
from highdie.engine.play import AnyPlay
from highdie.engine.words import Term, Word, msg

_PLAIN = Mechanical()


def mechanical_entries(content: Struct) -> Iterator[tuple[Term, Mechanical]]:
    for kind in content.__struct_fields__:
        entries = getattr(content, kind)
        if isinstance(entries, dict) and hasattr(next(iter(entries.values()), None), "triggers"):
            yield from ((Term(kind, id), entry) for id, entry in entries.items())


def entry_of(play: AnyPlay, source: Term) -> Mechanical:
    """Gives the price and triggers of the entry that a term names. A write-in has none."""
    entry = getattr(play.content, source.kind, {}).get(source.id)
    return cast(Mechanical, entry) if hasattr(entry, "triggers") else _PLAIN


def option_price(play: AnyPlay, source: Term, character: str | None) -> Bill:
    return bill_for(Scope.of(play, character), entry_of(play, source).pay)


def on_offer(play: AnyPlay, bonuses: Bonuses) -> dict[Term, list[Modifier]]:
    """Gives the options that a player can turn on, with their modifiers."""
    offers = bonuses.offers().items()
    return {source: each for source, each in offers if not has_no_price(play, source, entry_of(play, source).pay)}


def take_option(play: AnyPlay, source: Term, character: str | None) -> None:
    """Checks an option that is named in `use` against the others on the roll, and takes its price."""
    entry = entry_of(play, source)
    for other in entry.excludes:
        if other != source.id and other in options_taken(play, character):
            both = msg("{one} and {other} cannot go on the same roll.", one=source, other=option_name(play, other))
            play.forbid("excluded", both)
    if entry.pay:
        check_priced(play, source, entry.pay)
        pay(play, option_price(play, source, character))


def option_name(play: AnyPlay, id: str) -> Word:
    if built_in := play.rules.each(NamedOption).get(id):
        return built_in.label
    return next((term for term, _ in mechanical_entries(play.content) if term.id == id), id)


def judge(play: AnyPlay, character: str | None, *, rolling: bool) -> Callable[[Modifier], bool]:
    """Gives the test of a modifier's `if`. On a roll it reads the table as it was before anything was paid."""
    then = copy(play)
    if rolling and play.frames:
        then.state = play.frame.before
    scope = Scope.of(then, character if character in then.state.characters else None)

    def holds(modifier: Modifier) -> bool:
        # A dialog cannot know yet what else will be turned on.
        if modifier.offered and not play.frames and parsed(modifier.if_).options:
            return True
        # A value that the condition reads may itself depend on this modifier.
        if id(modifier) in play.judging:
            return False
        play.judging.add(id(modifier))
        try:
            return scope.holds(modifier.if_)
        finally:
            play.judging.discard(id(modifier))

    return holds
