"""Builds the view models of portraits, handouts and what is on show."""

from highdie.engine import limits
from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.state import CAMEOS, Colour
from highdie.web.screens.screen import Screen

_COLOURS = tuple(Colour)


class Face(Record, frozen=True):
    path: str
    name: str
    picture: str | None
    colour: str
    """This is a character's colour, which is empty for anyone else."""
    cameo: str
    """This is the id of a drawing in icon-cameos.svg."""


def face_of(screen: Screen, path: str) -> Face | None:
    """Gives the face of the sheet at a dotted path, if the seat can see that sheet."""
    part, _, id = path.partition(".")
    if (name := screen.read(f"{path}.name")) is None:
        return None
    picture = screen.read(f"{path}.portrait") or screen.read(f"{path}.picture")
    if part != "characters":
        return Face(path, name, picture, "", f"cameo-{sum(id.encode()) % CAMEOS + 1}")
    sheet, place = screen.sheet(part, id), list(screen.sheet(part)).index(id)
    colour, cameo = sheet["colour"] or _COLOURS[place % len(_COLOURS)], sheet["cameo"] or place % CAMEOS + 1
    return Face(path, screen.called(id), picture, colour, f"cameo-{cameo}")


@view_model("parts/face.html")
def face(_play: AnyPlay, screen: Screen, path: str) -> Face | None:
    return face_of(screen, path)


COLOUR = view_model("parts/colour.html")(face.build)


class PortraitDialog(Record, frozen=True):
    face: Face
    cameos: int = CAMEOS


@view_model("dialogs/portrait.html")
def portrait_dialog(_play: AnyPlay, screen: Screen, path: str) -> PortraitDialog | None:
    found = face_of(screen, path)
    return PortraitDialog(found) if found else None


class ColourField(Record, frozen=True):
    colours: tuple[Colour, ...] = _COLOURS


@view_model("parts/colour_field.html")
def colour_field(_play: AnyPlay) -> ColourField:
    return ColourField()


class PictureField(Record, frozen=True):
    limit: int = limits.PICTURE_BYTES


@view_model("parts/picture_field.html")
def picture_field(_play: AnyPlay) -> PictureField:
    return PictureField()


class Exhibit(Record, frozen=True):
    """Holds a handout, or another sheet as it is put on show."""

    face: Face
    handout: bool
    text: str
    since: int = 0


def _exhibit(screen: Screen, path: str, since: int = 0) -> Exhibit | None:
    """Gives a handout with its `text`, or another sheet with the one `line` that anyone would know of it."""
    found, text = face_of(screen, path), screen.read(f"{path}.text") or screen.read(f"{path}.line") or ""
    return Exhibit(found, path.startswith("handouts."), text, since) if found else None


@view_model("dialogs/exhibit.html")
def exhibit(_play: AnyPlay, screen: Screen, path: str) -> Exhibit | None:
    return _exhibit(screen, path)


@view_model("parts/on_show.html")
def on_show(play: AnyPlay, screen: Screen) -> Exhibit | None:
    shown = play.state.on_show
    return _exhibit(screen, ".".join(shown.path), shown.since) if shown else None


NOTICE = view_model("parts/on_show_notice.html")(on_show.build)
