"""Writes and reads the heading that highdie's own files share, which has a kind and a version."""

from highdie.engine.words import msg
from highdie.exchange.files import File

VERSION = 2
"""Version 1 has no pictures, no handouts and no passages in its log. Every version up to this one is read."""


def heading(kind: str, game: str) -> dict[str, object]:
    return {"highdie": kind, "version": VERSION, "game": game}


def kind_of(file: File) -> str | None:
    """Gives the kind of one of highdie's own files, or None for any other.

    A newer file is refused before anything else in it is looked at.
    """
    kind, version = file.mapping.get("highdie"), file.mapping.get("version")
    if not isinstance(kind, str):
        return None
    if type(version) is not int or version < 1:
        raise file.problem(msg("its `version` must be a whole number"))
    if version > VERSION:
        raise file.problem(
            msg(
                "this file is of version {version}, from a newer highdie. This one reads up to {newest}. Upgrade it.",
                version=version,
                newest=VERSION,
            )
        )
    return kind
