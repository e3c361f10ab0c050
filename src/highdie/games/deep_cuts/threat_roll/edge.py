"""Edge comes of extra sixes, and buys effect or dice."""

from collections.abc import Callable

from highdie.engine import limits
from highdie.engine.effect import with_effect
from highdie.engine.errors import Refused
from highdie.engine.hooks import after, wraps
from highdie.engine.levels import Band, Effect
from highdie.engine.mechanics.names import NamedValue
from highdie.engine.modifiers import Line, line
from highdie.engine.moves import OWNER, move
from highdie.engine.state import CharacterId
from highdie.engine.tracks import Track
from highdie.engine.words import Term, msg
from highdie.games.blades.moves.last_roll import Revised, last_roll_of, revise
from highdie.games.blades.moves.phases import PhaseRule, end_score
from highdie.games.blades.moves.rolling import RollInHand, read_band
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.deep_cuts.threat_roll.sheets import NUMBERS, THREAT_SHEET, ThreatAttempt

EDGE = Track("characters.*.edge", msg("Edge"), lambda _play, _character: limits.NUMBER)
EDGE_VALUE = NamedValue("character.edge", msg("edge"), EDGE)


def gain_edge(play: Play, character: str, sixes: int) -> int:
    extra = max(0, sixes - 1)
    return play.mark(EDGE, character, by=extra if NUMBERS(play).edge_for_each_six else min(1, extra))


def pay_edge(play: Play, character: str, edge: int) -> None:
    if edge > (held := THREAT_SHEET(play, character).edge):
        text = msg("That costs {price} edge, and {name} has {held}.", price=edge, name=play.who(character), held=held)
        raise Refused("cannot_pay", text)
    play.mark(EDGE, character, by=-edge)


def edge_dice(play: Play, attempt: ThreatAttempt) -> list[Line]:
    """Spends edge for dice. What a teammate offered lapses once they no longer assist."""
    lines = []
    for character in filter(None, (attempt.character, attempt.assist)):
        if edge := attempt.edge.get(character):
            pay_edge(play, character, edge)
            own = character == attempt.character
            lines.append(line(msg("Edge") if own else msg("{name}'s edge", name=play.who(character)), edge))
    return lines


@move(by=OWNER)
def spend_edge(play: Play, character: CharacterId) -> Revised:
    """Spends one edge for a level more effect on the scoundrel's last roll."""
    name, roll = play.who(character), last_roll_of(play, character)
    if roll.effect is Effect.EXTREME:
        raise Refused("most_effect", msg("No effect is greater than extreme."))
    if roll.withdrawn:
        play.forbid("roll_settled", msg("{name} has withdrawn from that roll.", name=name))
    pay_edge(play, character, 1)
    effect = roll.effect.shifted(1)
    revise(play, with_effect(play, roll, effect))
    play.tell(msg("{name} spends an edge", name=name), msg("{effect} effect", effect=Term("effects", effect)))
    return Revised(effect=effect)


@wraps(read_band)
def _from_any_critical(inner: Callable[..., Band], play: Play, roll: RollInHand, band: Band) -> Band:
    band = inner(play, roll, band)
    if band is Band.CRITICAL and NUMBERS(play).edge_on_any_roll and not isinstance(play.params, ThreatAttempt):
        for character in roll.rollers:
            play.mark(EDGE, character, by=1)
    return band


def lose_edge(play: Play) -> None:
    for character in play.state.characters:
        THREAT_SHEET.at(play, character).set(edge=0)


@after(end_score)
def _lose_without_downtime(play: Play) -> None:
    if Phase.DOWNTIME not in play.rules.each(PhaseRule):
        lose_edge(play)
