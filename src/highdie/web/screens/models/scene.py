"""Builds the view models of the stage, the clocks and the prompts that any game may have."""

from highdie.engine.harm import FATAL, PENALTIES
from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Count, Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import EntryView, PromptView, SheetView, Viewer
from highdie.engine.words import Word

_RECENT = 12
"""A roll leaves the stage once this many entries have followed it."""
_MANY_CLOCKS = 100


class Stage(Record, frozen=True):
    urgent: PromptView | None
    more: int
    latest: EntryView | None
    newest: bool


@view_model("parts/stage.html")
def stage(_play: AnyPlay, viewer: Viewer) -> Stage:
    urgent = viewer.waiting()
    recent = [] if urgent else viewer.log(_RECENT)
    latest = next((entry for entry in recent if entry["stands"] and entry["faces"]), None)
    return Stage(next(iter(urgent), None), len(urgent[1:]), latest, newest=latest is not None and latest is recent[0])


class Clocks(Record, frozen=True):
    groups: dict[str, list[str]]
    archived: list[str]


@view_model("parts/running_clocks.html")
def clocks(_play: AnyPlay, viewer: Viewer) -> Clocks:
    groups: dict[str, list[str]] = {"": []}
    archived: list[str] = []
    for id, clock in viewer.sheet("clocks").items():
        if clock["archived"] or not clock["aside"]:
            (archived if clock["archived"] else groups.setdefault(clock["group"], [])).append(id)
    return Clocks(groups, archived)


ARCHIVE = view_model("dialogs/archive.html")(clocks.build)


class Choices(Record, frozen=True):
    choices: list[tuple[Word, ...]]


@view_model("parts/clock_select.html")
def clock_select(play: AnyPlay, viewer: Viewer, value: str = "") -> Choices:
    """Lists the running clocks. In a long list, a count for each goal would send all of it again at every tick."""
    every, choices = viewer.sheet("clocks"), list[tuple[Word, ...]]()
    for id, clock in sorted(every.items(), key=lambda each: each[1]["aside"]):
        uncounted = (clock["aside"] and len(every) > _MANY_CLOCKS) or (clock["hide_progress"] and not play.seat.is_gm)
        count = "" if uncounted else f" ({clock['filled']}/{clock['size']})"
        choices += [(id, (clock["name"] or id) + count)] if id == value or not clock["archived"] else []
    return Choices(choices)


@view_model("parts/clock_owner.html")
def clock_owners(play: AnyPlay, viewer: Viewer) -> Choices | None:
    held = [id for id in viewer.sheet("characters") if play.holds(id)]
    return Choices([(id, viewer.called(id)) for id in held]) if held else None


class Wound(Choices, frozen=True):
    path: str


@view_model("dialogs/wound.html")
def wound(_play: AnyPlay, id: CharacterId, index: Count) -> Wound:
    levels: list[tuple[Word, ...]] = [(level, level, words) for level, words in PENALTIES.items() if level < FATAL]
    return Wound(levels, f"characters.{id}.harm.{index}")


@view_model("forms/take_harm.html")
def take_harm(_play: AnyPlay) -> Choices:
    return Choices([(level, level, penalty) for level, penalty in PENALTIES.items()])


class Trauma(Record, frozen=True):
    sheet: SheetView
    last: bool
    conditions: list[str]


@view_model("prompts/trauma.html")
def trauma(play: AnyPlay, viewer: Viewer, id: CharacterId) -> Trauma:
    sheet = viewer.sheet("characters", id)
    mind = sheet.get("mind", {})
    unheld = [each for each in _conditions(play, sheet) if each not in sheet["trauma"]]
    return Trauma(sheet, len(sheet["trauma"]) + 1 >= sheet["trauma_max"] and not mind.get("undying"), unheld)


class Conditions(Record, frozen=True):
    conditions: list[str]


@view_model("dialogs/trauma.html")
def every_condition(play: AnyPlay, viewer: Viewer, id: CharacterId) -> Conditions:
    sheet = viewer.sheet("characters", id)
    return Conditions(sorted({*sheet["trauma"], *_conditions(play, sheet)}, key=str.lower))


def _conditions(play: AnyPlay, sheet: SheetView) -> list[str]:
    """Lists the traumas that a character can take, which a playbook may name for itself."""
    return list(sheet.get("mind", {}).get("conditions", play.content.traumas))


class Now(Record, frozen=True):
    id: str
    prompts: list[PromptView]


@view_model("dialogs/now.html")
def now(_play: AnyPlay, viewer: Viewer, id: CharacterId) -> Now:
    """Lists what waits on one character, or on the whole table."""
    waiting = viewer.waiting(id) + viewer.waiting(id, can_wait=True)
    return Now(id, [each for each in waiting if each["owner"] == id or each["waits_on"] is None])
