"""What highdie's own files share: a kind and a version at the top."""

from highdie.engine.schema import Json
from highdie.engine.words import msg
from highdie.exchange.files import File

VERSION = 1
"""That of a file that every highdie can read."""
WITH_PASSAGES = 2
"""That of a whole table whose log has long texts written as passages. It is the newest."""


def heading(kind: str, game: str) -> dict[str, Json]:
    return {"highdie": kind, "version": VERSION, "game": game}


def kind_of(file: File) -> str | None:
    """A newer file is refused before anything else in it is looked at."""
    kind, version = file.mapping.get("highdie"), file.mapping.get("version")
    if not isinstance(kind, str):
        return None
    if type(version) is not int or version < 1:
        raise file.problem(msg("its `version` must be a whole number"))
    if version > WITH_PASSAGES:
        raise file.problem(
            msg(
                "this file is of version {version}, from a newer highdie. This one reads up to {newest}. Upgrade it.",
                version=version,
                newest=WITH_PASSAGES,
            )
        )
    return kind
