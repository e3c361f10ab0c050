"""Builds the view models for xp tracks, advances and the review of triggers."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.advancement.review import XpMark, xp_triggers
from highdie.games.blades.modules.advancement.xp import (
    PLAYBOOK_TRACK,
    XP_KINDS,
    XP_NUMBERS,
    XP_SHEET,
    SpendAdvance,
    track_name,
    xp_boxes,
    xp_tracks,
)
from highdie.games.blades.moves.ratings import actions_under
from highdie.games.blades.play import Play


class XpTrack(Record, frozen=True):
    track: str
    name: Term
    marked: int
    boxes: int


def xp_track(play: Play, id: CharacterId | None = None, track: str = PLAYBOOK_TRACK) -> XpTrack | None:
    if track not in xp_tracks(play):
        return None
    marked = XP_SHEET(play, id).xp.get(track, 0) if id else 0
    return XpTrack(track, track_name(track), marked, xp_boxes(play, id or "", track))


ON_THE_SHEET = view_model("advancement/track.html", slot="growth")(xp_track)
ON_PAPER = view_model("advancement/paper_track.html", slot="print-growth")(xp_track)


@view_model("dialogs/xp.html")
def xp_dialog(play: Play, id: CharacterId, track: str) -> XpTrack | None:
    return xp_track(play, id, track)


class Triggers(Record, frozen=True):
    triggers: list[Word]
    blank_marks: list[XpMark]


def blank_marks(play: Play, character: str) -> list[XpMark]:
    """Gives the marks with which a review opens, one for each trigger."""
    return [XpMark(trigger=each, xp=0) for each in xp_triggers(play, character)]


def triggers(play: Play, id: str = "", book: str = "") -> Triggers:
    if id:
        return Triggers(list(xp_triggers(play, id).values()), blank_marks(play, id))
    own, listed = play.words("playbooks", book, "trigger"), XP_KINDS(play).xp_triggers.items()
    return Triggers([(each.from_playbook and own) or play.words("xp_triggers", id, "text") for id, each in listed], [])


CHAPTER = view_model("advancement/chapter.html", slot="last-chapters")(triggers)
PAPER = view_model("advancement/paper.html", slot="print-foot")(triggers)
REVIEW_PROMPT = view_model("prompts/xp_review.html")(triggers)


def xp_amounts(play: Play) -> list[tuple[int, Word, Word]]:
    """Lists the xp that one trigger can earn, each with how often it was met."""
    often, most = dict(enumerate((msg("No"), msg("Once"), msg("Often")))), XP_NUMBERS(play).trigger_xp
    return [(xp, often.get(xp) or str(xp), msg("{xp} xp", xp=xp)) for xp in range(most + 1)]


class ReviewForm(Record, frozen=True):
    tracks: list[tuple[str, Word]]
    amounts: list[tuple[int, Word, Word]]


@view_model("forms/review_xp.html")
def review_form(play: Play) -> ReviewForm:
    tracks: list[tuple[str, Word]] = [(PLAYBOOK_TRACK, msg("Playbook: toward an ability"))]
    tracks += [(id, msg("{attribute}: toward a dot", attribute=track_name(id))) for id in play.content.attributes]
    return ReviewForm(tracks, xp_amounts(play))


class Advance(Record, frozen=True):
    actions: list[str]
    """These actions can take a dot. There are none when the advance buys an ability."""


@view_model("prompts/advance.html")
def advance_prompt(play: Play, owed: SpendAdvance) -> Advance:
    return Advance(actions_under(play, owed.track))
