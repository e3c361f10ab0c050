"""Moves that make handouts, and put a handout or any sheet with a portrait before the whole table."""

from msgspec import UNSET

from highdie.engine.common.clocks import Added
from highdie.engine.data.paths import Path, value_at
from highdie.engine.errors import Malformed, unknown
from highdie.engine.moves import GM, move
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Name, Text
from highdie.engine.state import HANDOUT, TABLE, HandoutId, OnShow, PictureId
from highdie.engine.words import msg


@move(by=GM)
def add_handout(
    play: AnyPlay, name: Name, picture: PictureId | None = None, text: Text = "", id: Id | None = None
) -> Added:
    """Prepares a picture, a text or both. It is secret until it is shown."""
    if not (name := name.strip()):
        raise Malformed(msg("A handout needs a name."))
    handout = HANDOUT.new(play, id)
    handout.set(name=name, picture=picture, text=text)
    play.tell(msg("New handout: {name}", name=play.name(*handout.path)))
    return Added(id=handout.id)


@move(by=GM)
def show(play: AnyPlay, handout: HandoutId | None = None, sheet: Name | None = None) -> None:
    """Reveals a handout, or a `sheet` with a portrait such as `characters.ash`, and puts it on every screen."""
    if (handout is None) == (sheet is None):
        raise Malformed(msg("Name either a `handout` or a `sheet` to show."))
    path = ("handouts", handout) if handout else _showable(play, sheet or "")
    if value_at(play.state, (*path, "secret")) is True:
        play.change(*path, secret=False)
    TABLE.at(play).set(on_show=OnShow(part=path[0], id="".join(path[1:]), since=play.seq))
    play.tell(msg("The {gm} shows {name}", name=play.name(*path)))


@move(by=GM)
def stop_showing(play: AnyPlay) -> None:
    """Takes what is on show off every screen. The players can still find it."""
    TABLE.at(play).set(on_show=None)
    play.tell(msg("Nothing is on show now"))


def _showable(play: AnyPlay, dotted: str) -> Path:
    path = tuple(dotted.split("."))
    pictured = path[0] == "handouts" or value_at(play.state, (*path, "portrait")) is not UNSET
    if not pictured or path != play.rules.part_of(path) or value_at(play.state, (*path, "name")) is UNSET:
        raise unknown(msg("sheet with a portrait"), dotted, ())
    return path
