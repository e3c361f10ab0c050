"""Gathering information where nothing stands in the way. Against an obstacle it is an action roll with `gather`."""

from highdie.engine.hooks import Condition
from highdie.engine.levels import Band, Effect
from highdie.engine.modifiers import Facts, line
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Number, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.moves.attempt import Effort, Push
from highdie.games.blades.moves.roller import EFFECTIVE, EXERTED, Roller, commit, own_effect, pool_lines
from highdie.games.blades.moves.rolling import RollInHand, read_effect, roll_dice, with_goal
from highdie.games.blades.play import Play
from highdie.games.blades.targets import RollKind

GATHERING_ROLL = RollKind(
    "gathering", msg("Gathering information"), facts=("action", "gather"), targets=(*EXERTED, *EFFECTIVE)
)
GATHER_CONDITION = Condition("gather", bool, msg("Gathering information"))


class Gathered(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    effect: Effect


@move(by=OWNER, drafted=True)
def gather_information(
    play: Play,
    character: CharacterId,
    action: ActionId,
    goal: Name = "",
    push: tuple[Push, ...] = (),
    special_armor: bool = False,
    use: tuple[Name, ...] = (),
    adjust: Number = 0,
) -> Gathered:
    """Makes a fortune roll on an action's rating, for how much is learned, with no position or consequence."""
    roller = inquirer(play, character, action, Effort(push=push, special_armor=special_armor, use=use))
    commit(play, roller)
    roll = RollInHand(_facts(action), (character,))
    dice, reading = roll_dice(play, roll, pool_lines(play, roller), adjust)
    lines = [line(Term("fortunes", reading.band), reading.band.rank), *own_effect(play, roller, {})]
    effect = read_effect(play, roll, lines, None)
    headline = msg("{name} gathers information with {action}", name=play.who(character), action=Term("actions", action))
    play.tell(with_goal(headline, goal), Term("fortunes", reading.band))
    play.remark(Term("information", effect))
    return Gathered(dice=dice, highest=reading.highest, band=reading.band, effect=effect)


def inquirer(play: Play, character: str, action: str, effort: Effort) -> Roller:
    bonuses = bonuses_for(play, character, _facts(action), effort.use)
    return Roller(character, action, effort, bonuses, harm={})


def _facts(action: str) -> Facts:
    return {"roll": GATHERING_ROLL.id, "action": action, "gather": True}
