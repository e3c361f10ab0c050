"""Recovering from harm."""

from highdie.engine.errors import Malformed
from highdie.engine.modifiers import Line, line
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import To
from highdie.games.blades.moves.downtime.results import Done, settle
from highdie.games.blades.moves.downtime.rolling import Undertaking, roll_activity, undertake
from highdie.games.blades.moves.ratings import action_rating
from highdie.games.blades.moves.stress import check_in_play, take_stress
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.downtime import Activity


class Treatment(Undertaking, frozen=True, kw_only=True):
    healer_quality: Count | None = None
    healer: CharacterId | None = None
    """A scoundrel who can treat harm. It costs them no activity."""
    untreated: bool = False


def healing_action(play: Play, healer: str) -> str | None:
    """The best action with which an ability lets them treat harm."""
    able = [id for id in play.content.actions if bonuses_for(play, healer, {"action": id}).applying(To.TREAT_HARM)]
    return max(able, key=lambda id: action_rating(play, healer, id), default=None)


@move(by=OWNER)
def recover(play: Play, treatment: Treatment) -> Done:
    """Ticks the healing clock. Treating yourself, or going untreated, costs stress."""
    character, name = treatment.character, play.who(treatment.character)
    if (treatment.healer_quality is not None) + (treatment.healer is not None) + treatment.untreated != 1:
        raise Malformed(msg("Choose one: a teammate as healer, a hired healer's quality, or going untreated."))
    bonuses = undertake(play, treatment, {"roll": Activity.RECOVER, "untreated": treatment.untreated})
    lines = [_care(play, treatment), *bonuses.lines(To.DICE)]
    roll = roll_activity(play, treatment, Activity.RECOVER, lines, bonuses)
    if treatment.untreated:
        take_stress(play, character, play.numbers.untreated_stress)
    elif treatment.healer == character:
        take_stress(play, character, play.numbers.self_treatment_stress)
    return settle(play, character, roll, msg("{name} recovers", name=name))


def _care(play: Play, treatment: Treatment) -> Line:
    if treatment.healer_quality is not None:
        return line(msg("The healer's quality"), treatment.healer_quality)
    if treatment.healer is None:
        return line(msg("No treatment"), 0)
    check_in_play(play, treatment.healer)
    name, action = play.who(treatment.healer), healing_action(play, treatment.healer)
    if action is None:
        play.forbid("no_healer", msg("{name} has no ability that treats harm.", name=name))
        return line(name, 0)
    rating = action_rating(play, treatment.healer, action)
    return line(msg("{name}'s {action}", name=name, action=Term("actions", action)), rating)
