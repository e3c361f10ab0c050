"""Training."""

from highdie.engine.modifiers import line
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import To
from highdie.games.blades.moves.advancement import XP, earn_xp, track_name
from highdie.games.blades.moves.downtime.activities import Pay, spend_activity
from highdie.games.blades.play import Play


class Trained(Record, frozen=True, kw_only=True):
    xp: int


@move(by=OWNER)
def train(play: Play, character: CharacterId, track: Name, pay: Pay | None = None) -> Trained:
    """Marks xp on a track, once a downtime for each."""
    XP.check(play, character, track)
    name, trained = play.who(character), play.sheet(character).downtime.trained
    if track in trained:
        rule = msg("{name} has already trained {track} this downtime.", name=name, track=track_name(track))
        play.forbid("already_trained", rule)
    spend_activity(play, character, pay)
    play.change("characters", character, "downtime", trained=(*trained, track))
    upgrades = bonuses_for(play, character, {"track": track}).lines(To.TRAINING_XP)
    xp = play.tally("xp", [line(msg("Training"), play.numbers.training_xp), *upgrades])
    earn_xp(play, character, track, xp)
    play.tell(msg("{name} trains {track}", name=name, track=track_name(track)), msg("{xp} xp", xp=xp))
    return Trained(xp=xp)
