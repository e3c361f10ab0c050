"""Builds the view models of the crew's xp and advances."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.words import Word
from highdie.games.blades.modules.advancement.views.sheet import xp_amounts
from highdie.games.blades.modules.crew.abilities import open_abilities
from highdie.games.blades.modules.crew.content import CREW_NUMBERS
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.with_advancement import CREW_XP, crew_xp_triggers
from highdie.games.blades.play import Play
from highdie.games.blades.views.copying import drawn


class CrewXp(Record, frozen=True):
    xp: int
    length: int


def crew_xp(play: Play) -> CrewXp:
    return CrewXp(CREW_XP.value(play), CREW_XP.length(play))


TRACK_VIEW = view_model("crew/xp.html", slot="crew-xp")(crew_xp)
DIALOG_VIEW = view_model("dialogs/crew_xp.html")(crew_xp)


class Triggers(Record, frozen=True):
    triggers: dict[str, Word]
    amounts: list[tuple[int, Word, Word]]


def triggers(play: Play) -> Triggers:
    return Triggers(crew_xp_triggers(play), xp_amounts(play))


REVIEW_VIEW = view_model("forms/review_crew_xp.html")(triggers)
PAPER_VIEW = view_model("crew/triggers.html", slot="crew-print-column", order=60)(triggers)


class Advance(Record, frozen=True):
    boxes: int
    abilities: list[str]


@view_model("forms/crew_advance.html")
def advance(play: Play) -> Advance:
    abilities = [id for id in open_abilities(play) if id not in CREW(play).abilities]
    return Advance(CREW_NUMBERS(play).advance_boxes, abilities)


XP_PART = view_model("crew/copying_xp.html", slot="copy-standing", order=30)(drawn)
TRIGGER_PART = view_model("crew/copying_trigger.html", slot="copy-crew-margins")(drawn)
TRIGGER_FIELD = view_model("crew/own_trigger.html", slot="crew-identity")(drawn)
