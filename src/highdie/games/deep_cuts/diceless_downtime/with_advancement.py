"""The crew learns from being hunted, and from teaching its members."""

from highdie.engine.handles import AddedNumbers
from highdie.engine.hooks import after
from highdie.engine.schema import Count, Record
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.advancement.xp import advance_bought, track_name
from highdie.games.blades.modules.crew.with_advancement import earn_crew_xp
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME
from highdie.games.blades.modules.downtime.sheet import DOWNTIME
from highdie.games.blades.modules.heat.heat import become_wanted
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target


class TeachingNumbers(Record, frozen=True, kw_only=True):
    wanted_xp: Count = 1
    teaching_xp: Count = 1
    train_to_spend: bool = True


TEACHING_NUMBERS = AddedNumbers(TeachingNumbers)
TO_TEACHER = Target(
    "teacher",
    msg("A teacher of this quality"),
    msg("Teaches ratings up to so many dots, and the crew marks xp for each advance that it teaches."),
    IN_DOWNTIME,
    amount=3,
    reads=("track",),
)


@after(become_wanted)
def _notorious(play: Play, levels: int) -> None:
    earn_crew_xp(play, levels * TEACHING_NUMBERS(play).wanted_xp)


@after(advance_bought)
def _taught(play: Play, character: str, track: str, rating: int, *, owed: bool) -> None:
    numbers = TEACHING_NUMBERS(play)
    if numbers.train_to_spend and not owed and track not in DOWNTIME(play, character).trained:
        rule = msg("{name} must first train {track} in downtime.", name=play.who(character), track=track_name(track))
        play.forbid("not_trained", rule)
    able = [each for each in crew_sheet_bonuses(play, {"track": track}).lines(TO_TEACHER.id) if each.amount >= rating]
    if able and numbers.teaching_xp:
        play.remark(msg("The crew marks {xp} xp for {source}", xp=numbers.teaching_xp, source=able[0].source))
        earn_crew_xp(play, numbers.teaching_xp)
