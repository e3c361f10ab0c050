"""A scoundrel trains for xp as a downtime activity."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from highdie.engine.handles import AddedNumbers
from highdie.engine.modifiers import line
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Name, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.modules.advancement.xp import PLAYBOOK_TRACK, XP, earn_xp, track_name, xp_tracks
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME, Activity, PayId, Tile, spend_activity
from highdie.games.blades.modules.downtime.sheet import DOWNTIME
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target, WordedCondition


class TrainingNumbers(Record, frozen=True, kw_only=True):
    training_xp: Count


TRAINING_NUMBERS = AddedNumbers(TrainingNumbers)
_Track = Annotated[str, Meta(extra={"ref": "attributes", "noun": "xp track", "also": (PLAYBOOK_TRACK,)})]
TRACK_CONDITION = WordedCondition("track", _Track, msg("Xp tracks"), words={PLAYBOOK_TRACK: msg("Playbook")})
TO_TRAINING_XP = Target(
    "training_xp",
    msg("More xp from training"),
    msg("Adds to the xp that training gives."),
    IN_DOWNTIME,
    amount=1,
    reads=("track",),
)


class Trained(Record, frozen=True, kw_only=True):
    xp: int


@move(by=OWNER)
def train(play: Play, character: CharacterId, track: Name, pay: PayId | None = None) -> Trained:
    """Marks xp on a track, once a downtime for each."""
    XP.check(play, character, track)
    name, trained = play.who(character), DOWNTIME(play, character).trained
    if track in trained:
        rule = msg("{name} has already trained {track} this downtime.", name=name, track=track_name(track))
        play.forbid("already_trained", rule)
    spend_activity(play, character, pay)
    DOWNTIME.at(play, character).set(trained=(*trained, track))
    upgrades = bonuses_for(play, character, {"track": track}).lines(TO_TRAINING_XP.id)
    xp = play.tally("xp", [line(msg("Training"), TRAINING_NUMBERS(play).training_xp), *upgrades])
    earn_xp(play, character, track, xp)
    play.tell(msg("{name} trains {track}", name=name, track=track_name(track)), msg("{xp} xp", xp=xp))
    return Trained(xp=xp)


def _tiles(play: Play, character: str) -> Iterator[Tile]:
    untrained = [each for each in xp_tracks(play) if each not in DOWNTIME(play, character).trained]
    yield Tile(hint=msg("mark xp"), params={"track": untrained[0]} if untrained else {})


TRAINING = Activity("train", msg("Train"), 40, _tiles)
