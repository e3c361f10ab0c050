"""A table's webhook gets the recap when a night ends."""

from collections.abc import Iterator

from highdie.engine.announcements import Announcement
from highdie.engine.words import Word, msg
from highdie.games.blades.play import Play
from highdie.games.blades.recap import recap


def _recap_lines(play: Play, seq: int) -> Iterator[Word]:
    night = recap(play)
    if night is None or night.ended != seq:
        return
    if night.present:
        yield msg("With {names}.", names=night.present)
    for moment in night.moments:
        yield (
            msg("{deed}: {outcome}", deed=moment.headline, outcome=moment.outcome)
            if moment.outcome
            else moment.headline
        )
        yield from moment.remarks
    for each in night.shifts:
        yield msg("{owner}, {label}: {old} → {new}", owner=each.owner, label=each.label, old=each.old, new=each.new)


RECAP = Announcement("end_night", _recap_lines)
