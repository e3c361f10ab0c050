"""Moves for the GM's notes, the table's shared notes, and remarks in the log."""

from highdie.engine.common.clocks import Added
from highdie.engine.errors import Refused
from highdie.engine.moves import ANYONE, move
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Count, Id, Name, Text
from highdie.engine.state import NOTE, Note, NoteId, PrivateNote, SeatId
from highdie.engine.words import msg


@move(by=ANYONE)
def add_note(play: AnyPlay, name: Name = "", text: Text = "", secret: bool = False, id: Id | None = None) -> Added:
    """Starts a note. A secret one is the GM's alone."""
    if secret:
        play.keep_secret()
    note = NOTE.new(play, id)
    note.set(name=name, text=text, secret=secret)
    play.tell(msg("New note: {note}", note=name) if name else msg("A new note"))
    return Added(id=note.id)


@move(by=ANYONE)
def write_note(
    play: AnyPlay, note: NoteId, text: Text, name: Name | None = None, revision: Count | None = None
) -> None:
    """Rewrites a note. Given the `revision` that was read, it refuses to overwrite a later one."""
    old = NOTE(play, note)
    check_revision(old, revision)
    NOTE.at(play, note).set(text=text, name=old.name if name is None else name, revision=old.revision + 1)
    play.tell(msg("Note rewritten: {note}", note=play.name("notes", note)))


def check_revision(note: Note | PrivateNote, read: int | None) -> None:
    if read not in (None, note.revision):
        raise Refused("note_changed", msg("Someone changed this note while you were writing. Yours is not saved yet."))


@move(by=ANYONE, aloud=True)
def say(play: AnyPlay, text: Text, secret: bool = False, to: SeatId | None = None) -> None:
    """Puts a line in the log. One `to` a seat is a whisper, which no third seat receives."""
    if to is not None:
        play.keep_private(to)
    elif secret:
        play.keep_secret()
    play.tell(msg("“{text}”", text=text))
