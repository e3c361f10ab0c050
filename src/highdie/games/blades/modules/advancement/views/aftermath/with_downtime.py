"""Builds the view model of training."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.advancement.xp import xp_marked, xp_tracks
from highdie.games.blades.modules.downtime.sheet import DOWNTIME
from highdie.games.blades.play import Play


class Training(Record, frozen=True):
    tracks: list[tuple[str, Word, int]]


@view_model("forms/train.html")
def training(play: Play, viewer: Viewer, character: CharacterId) -> Training:
    tracks: list[tuple[str, Word, int]] = []
    for track in xp_tracks(play):
        xp = xp_marked(play, character, track)
        lines = viewer.preview({"move": "train", "character": character, "track": track}).breakdown("xp")
        hint = msg("already trained") if track in DOWNTIME(play, character).trained else msg("{xp} marked", xp=xp)
        tracks.append((track, hint, sum(each["amount"] for each in lines)))
    return Training(tracks)
