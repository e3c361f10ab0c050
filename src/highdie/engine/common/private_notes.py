"""Moves that keep a seat's private notes, which no other seat hears of, not even the GM's."""

from highdie.engine import limits
from highdie.engine.common.clocks import Added
from highdie.engine.common.notes import check_revision
from highdie.engine.errors import Refused, unknown
from highdie.engine.moves import ANYONE, move
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Count, Id, Name, Text
from highdie.engine.state import PRIVATE_NOTE, PrivateNote
from highdie.engine.words import msg


@move(by=ANYONE)
def add_private_note(play: AnyPlay, name: Name = "", text: Text = "") -> Added:
    """Starts a note that only this seat can read."""
    play.keep_private()
    if len(play.state.notes_of(play.seat)) >= limits.PRIVATE_NOTES:
        raise Refused("table_full", msg("A seat has at most {limit} private notes.", limit=limits.PRIVATE_NOTES))
    note = PRIVATE_NOTE.new(play)
    note.set(seat=play.seat.id, name=name, text=text)
    play.tell(msg("A new private note"))
    return Added(id=note.id)


@move(by=ANYONE)
def write_private_note(
    play: AnyPlay, note: Id, text: Text, name: Name | None = None, revision: Count | None = None
) -> None:
    """Rewrites a private note. Given the `revision` that was read, it refuses to overwrite a later one."""
    old = _own(play, note)
    check_revision(old, revision)
    PRIVATE_NOTE.at(play, note).set(text=text, name=old.name if name is None else name, revision=old.revision + 1)
    play.tell(msg("A private note is rewritten"))


@move(by=ANYONE)
def remove_private_note(play: AnyPlay, note: Id) -> None:
    """Removes a private note. Undo brings it back."""
    _own(play, note)
    PRIVATE_NOTE.at(play, note).drop()
    play.tell(msg("A private note is removed"))


def _own(play: AnyPlay, id: str) -> PrivateNote:
    play.keep_private()
    own: dict[str, PrivateNote] = play.state.notes_of(play.seat)
    if id not in own:
        raise unknown(msg("private note"), id, own)
    return own[id]
