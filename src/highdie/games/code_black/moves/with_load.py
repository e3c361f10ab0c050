"""Only special armor helps against being Noticed."""

from collections.abc import Callable

from highdie.engine.hooks import wraps
from highdie.engine.words import msg
from highdie.games.blades.modules.load import armor as standard
from highdie.games.blades.modules.load.items import ArmorBox
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.play import Play
from highdie.games.code_black.moves.answers import check_avoidable, faced_by
from highdie.games.code_black.moves.conditions import BeingNoticed


@wraps(standard.armor)
def armor(
    inner: Callable[..., standard.Armored],
    play: Play,
    character: str,
    kind: ArmorBox = ArmorBox.ARMOR,
    prompt: str | None = None,
    *args: object,
    **params: object,
) -> standard.Armored:
    """Keeps worn armor from being spent on being Noticed. Special armor resists that whenever a roll could."""
    if kind is not ArmorBox.SPECIAL:
        waiting = play.waiting(character, Consequence).items()
        prompt = prompt or next((id for id, each in waiting if not isinstance(each, BeingNoticed)), None)
    faced = faced_by(play, character, prompt)
    if isinstance(faced, BeingNoticed) and kind is not ArmorBox.SPECIAL:
        play.forbid("armor_hides_nothing", msg("Armor does not keep anyone from being Noticed."))
    check_avoidable(play, character, faced)
    return inner(play, character, kind, prompt, *args, **params)
