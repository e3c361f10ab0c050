"""A homebrew gang type can come with the upgrade that makes it elite."""

from collections.abc import Callable

from highdie.engine.common.own_packs import Written, put_entry
from highdie.engine.hooks import wraps
from highdie.engine.words import msg
from highdie.games.blades.content.entries import Mode
from highdie.games.blades.moves.homebrew import Brew, HomebrewKind, brew
from highdie.games.blades.moves.rolling import TO_DICE
from highdie.games.blades.play import Play
from highdie.games.blades.targets import FOR_THE_CREW

GANG_HOMEBREW = HomebrewKind("gang_types", msg("Gang types"), msg("New gang type"), 100, FOR_THE_CREW)


@wraps(brew)
def _with_elite(inner: Callable[..., Written], play: Play, form: Brew) -> Written:
    written = inner(play, form)
    if form.elite and form.kind == GANG_HOMEBREW.id:
        headline = play.frame.headline
        _add_elite(play, written.id, form.words["name"].strip())
        play.tell(headline)
    return written


def _add_elite(play: Play, gang_type: str, name: str) -> None:
    say = play.rules.english.say
    words = {
        "name": say(msg("Elite {gang}", gang=name)),
        "text": say(msg("Your {gang} have +1d at their own work.", gang=name)),
    }
    modifier = {"to": TO_DICE.id, "when": {"roll": "cohort", "gang_type": gang_type}}
    put_entry(play, "upgrades", words, {"mode": Mode.AUTOMATIC, "modifiers": [modifier]})
