"""Builds the view models for making a scoundrel, step by step as the game lists them."""

from collections.abc import Callable, Iterable

from highdie.engine.hooks import ViewContribution, view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Viewer
from highdie.engine.words import Term, Word, counted, msg
from highdie.games.blades.choices import CreationRule, contacts_for, dots_to_assign, heritages, steps_in_use, steps_left
from highdie.games.blades.play import Play
from highdie.games.blades.views.sheet import by_attribute

_REVIEW = "review"


class StepSummary(ViewContribution, frozen=True):
    """Words what was chosen in the step of the same id, for the last page of creation."""

    id: str
    words: Callable[[Play, str], Iterable[Word]]


class Roster(Record, frozen=True):
    steps: int
    ready_made: list[str]


@view_model("creation/ways.html")
def ways(play: Play) -> Roster:
    names = {sheet.name for sheet in play.state.characters.values()}
    untaken = [id for id in play.content.ready_made if play.text("ready_made", id) not in names]
    return Roster(len(steps_in_use(play)), untaken)


class Creating(Record, frozen=True):
    id: str
    step: str
    next: str


@view_model("pages/create.html")
def creating(play: Play, viewer: Viewer, id: str = "", step: str = "") -> Creating:
    if id not in play.state.characters or not play.holds(id):
        viewer.go("scoundrels")
    if not play.sheet(id).creating:
        viewer.go("sheet", id=id)
    steps = [*steps_in_use(play), _REVIEW]
    if step not in steps:
        viewer.go("create", id=id, step=[*steps_left(play, id), _REVIEW][0])
    return Creating(id, step, [*steps, _REVIEW][steps.index(step) + 1])


class Step(Record, frozen=True):
    skippable: bool


@view_model("creation/step.html")
def one_step(play: Play, id: CharacterId, step: str) -> Step:
    rule = play.rules.each(CreationRule)[step]
    return Step(rule.may_be_blank(play) and not rule.done(play, id))


class Listed(Record, frozen=True):
    listed: list[str]


@view_model("creation/heritage.html")
def heritage_step(play: Play) -> Listed:
    return Listed(heritages(play))


@view_model("creation/contacts.html")
def contacts_step(play: Play, id: CharacterId) -> Listed:
    return Listed(contacts_for(play, id))


class Dots(Record, frozen=True):
    to_assign: int
    rows: dict[str, list[tuple[str, int, int]]]
    """By attribute, each action has the playbook's dots and those that were added."""


@view_model("creation/dots.html")
def dots_step(play: Play, id: CharacterId) -> Dots:
    own, ratings = play.playbook(id).actions, play.sheet(id).actions
    rows = {
        attribute: [(each, own.get(each, 0), max(0, ratings.get(each, 0) - own.get(each, 0))) for each in actions]
        for attribute, actions in by_attribute(play).items()
    }
    return Dots(dots_to_assign(play, id), rows)


class Review(Record, frozen=True):
    chosen: dict[str, list[Word]]
    left: list[str]


@view_model("creation/review.html")
def review(play: Play, id: CharacterId) -> Review:
    sheet, ratings = play.sheet(id), play.sheet(id).actions.items()
    chosen: dict[str, list[Word]] = {
        "playbook": [Term("playbooks", sheet.playbook)],
        "heritage": [sheet.heritage],
        "background": [Term("backgrounds", sheet.background)],
        "dots": [msg("{action} {n}", action=Term("actions", action), n=n) for action, n in ratings if n],
        "ability": [Term("abilities", each) for each in sheet.abilities],
        "contacts": [Term("contacts", sheet.friend), Term("contacts", sheet.rival)],
        "name": [sheet.name, sheet.alias],
    }
    chosen |= {step: list(each.words(play, id)) for step, each in play.rules.each(StepSummary).items()}
    return Review({step: chosen.get(step, []) for step in steps_in_use(play)}, steps_left(play, id))


class WritingIn(Record, frozen=True):
    advice: Word


@view_model("forms/add_character.html")
def writing_in(play: Play, actions: dict[str, int] | None = None) -> WritingIn:
    """Says how many dots a new scoundrel has at this table."""
    dots, cap = play.numbers.starting_dots, play.numbers.starting_cap
    if (dots, cap) != (7, 2):
        return WritingIn(msg("Add {count} dots. No action may start above {cap}.", count=dots, cap=cap))
    placed = sum((actions or {}).values())
    return WritingIn(
        counted(
            "{n} dot. A new scoundrel has seven, none above 2.",
            "{n} dots. A new scoundrel has seven, none above 2.",
            placed,
        )
    )
