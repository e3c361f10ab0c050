"""Declares what a Handler can write in the homebrew form."""

from collections.abc import Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.common.own_packs import Written
from highdie.engine.editor.brewing import Brew, Described, HomebrewKind, described, mode_of, write
from highdie.engine.hooks import FromContent
from highdie.engine.moves import GM, move
from highdie.engine.words import Term, msg
from highdie.games.black_light.content import RandomTable
from highdie.games.black_light.play import Play

_IN_PLAY, _FOR_AGENTS = msg("For your incursion"), msg("For making Agents")
SKILL_HOMEBREW = HomebrewKind("skills", msg("Skills"), msg("New Skill"), 15, _FOR_AGENTS, listed=True)
TALENT_HOMEBREW = HomebrewKind("talents", msg("Talents"), msg("New Talent"), 20, _FOR_AGENTS)


def _worded_kinds(_rules: Rules) -> Iterator[HomebrewKind]:
    named = {
        "stress_triggers": msg("What calls for a Stress roll"),
        "panic_triggers": msg("What calls for a Panic roll"),
        "bargains": msg("Devil's Bargains"),
    }
    yield from (HomebrewKind(id, name, "", 10, _IN_PLAY, worded=True, described=False) for id, name in named.items())
    yield HomebrewKind("traumas", msg("Traumas"), "", 10, _IN_PLAY, worded=True)
    yield from (
        HomebrewKind(each.value, Term("tables", each), "", 30, _FOR_AGENTS, worded=True) for each in RandomTable
    )


WORDED_KINDS = FromContent("worded kinds", _worded_kinds)


@move(by=GM, aloud=True)
def brew(play: Play, form: Brew) -> Written:
    """Writes an entry into the table's homebrew. With an `id` in use, it replaces that one at this table."""
    return write(play, form, _described)


def _described(play: Play, form: Brew) -> Described:
    entry, words = described(play, form)
    return entry | ({"play": mode_of(play, entry)} if form.kind == TALENT_HOMEBREW.id else {}), words
