"""Who is in play, who is away, and what lapses when a scoundrel leaves."""

from highdie.engine.game import Corrected, derived
from highdie.engine.moves import step
from highdie.engine.state import Prompt
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL


def check_in_play(play: Play, character: str) -> None:
    sheet = play.sheet(character)
    if sheet.dead:
        play.forbid("dead", msg("{name} is dead.", name=play.who(character)))
    elif sheet.retired:
        play.forbid("retired", msg("{name} has retired.", name=play.who(character)))


def settle_departure(play: Play, character: str) -> None:
    """Lets go of whatever waited on a scoundrel who has retired or died, and says in the log what it was."""
    if not (play.sheet(character).retired or play.sheet(character).dead):
        return
    for id, prompt in play.waiting(character, Prompt).items():
        play.answer(character, id)
        if not prompt.for_gm:
            play.remark(msg("Let go: {question}", question=prompt.question()))
    SCOUNDREL.at(play, character).set(setup=None)


RETIRED_BY_HAND = Corrected("characters.*.retired", settle_departure)
DEAD_BY_HAND = Corrected("characters.*.dead", settle_departure)


@step
def away(play: Play, character: str) -> str | None:
    """Says why a scoundrel holds up no step, if they are away. The reason is an id among the packs' `away`."""
    return "absent" if play.sheet(character).absent else None


AWAY = derived("characters.*.away")(away)


def is_present(play: Play, character: str) -> bool:
    return character in play.scoundrels() and not away(play, character)


def present(play: Play) -> list[str]:
    """Gives the scoundrels in play who are not away."""
    return [id for id in play.scoundrels() if not away(play, id)]
