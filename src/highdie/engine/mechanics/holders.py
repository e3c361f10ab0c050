"""A track, a list or a move can be `for` those who hold some entry, such as an ability."""

from collections.abc import Iterator
from itertools import chain

from highdie.engine.assembly.rules import Rules
from highdie.engine.errors import unknown
from highdie.engine.hooks import ContentCheck, Flaw
from highdie.engine.mechanics.options import mechanical_entries
from highdie.engine.mechanics.steps import held_by
from highdie.engine.mechanics.vocabulary import MECHANICS, Restricted
from highdie.engine.play import AnyPlay
from highdie.engine.words import msg


def is_for(play: AnyPlay, entry: Restricted, character: str | None) -> bool:
    """Says whether an entry is open to a character, by what they or the crew hold. With None, only the crew counts."""
    if not entry.for_:
        return True
    held = chain(held_by(play, character) if character else (), held_by(play, None))
    return any(source.term.id in entry.for_ and not source.dormant for source in held)


def _unknown_holders(rules: Rules) -> Iterator[Flaw]:
    known = {term.id for term, _ in mechanical_entries(rules.whole)}
    for kind in ("tracks", "lists", "moves"):
        for id, entry in getattr(MECHANICS(rules), kind).items():
            for holder in entry.for_:
                if holder not in known:
                    problem = unknown(msg("ability, item, upgrade or claim"), holder, known).message
                    yield Flaw((kind, id, "for"), problem)


HOLDERS_CHECK = ContentCheck("holders", _unknown_holders)
