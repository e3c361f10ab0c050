"""Tracks that an ability or the crew adds to a scoundrel's sheet. What they mean is for the table to say."""

from typing import Any

from highdie.engine import limits
from highdie.engine.mechanics.tracks import pack_tracks
from highdie.engine.mechanics.vocabulary import CHARACTER
from highdie.engine.schema import Record
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_THE_SHEET, Target

TO_TRACK = Target(
    "track",
    msg("An extra track, of this many boxes"),
    msg("Adds a track of that many boxes to the sheet, named by the text that `words` points to."),
    ON_THE_SHEET,
    amount=4,
    says=msg("The track's name"),
)
MOST_BOXES = 24


class ExtraTrack(Record, frozen=True, kw_only=True):
    name: str
    length: int


def extra_tracks(play: Play, character: str) -> dict[str, ExtraTrack]:
    """Gives a scoundrel's extra tracks, by the id of the source of each."""
    return {
        source.id: ExtraTrack(
            name=play.text(source.kind, source.id, each.words) or play.text(source.kind, source.id),
            length=max(1, min(each.amount, MOST_BOXES)),
        )
        for source, each in bonuses_for(play, character).applying(TO_TRACK.id)
    }


def _length(play: Play, character: str, source: str) -> int:
    """Marks outlast their source, so that an item's are still there when it is next carried."""
    track = extra_tracks(play, character).get(source)
    return track.length if track else MOST_BOXES


class _ExtraTracks(Track):
    """The packs' own tracks are stored beside these, and keep to their own ends."""

    def length(self, play: Any, *keys: str) -> int:
        return limits.NUMBER if keys[-1] in pack_tracks(play.rules, CHARACTER) else super().length(play, *keys)

    def check(self, play: Any, *keys: str) -> None:
        if keys[-1] not in pack_tracks(play.rules, CHARACTER):
            super().check(play, *keys)


EXTRA = _ExtraTracks("characters.*.tracks.*", msg("That track"), _length)
