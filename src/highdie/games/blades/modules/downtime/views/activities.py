"""Builds the view models of the activities' menu and forms, which follow from the declared activities."""

from collections.abc import Iterator

from msgspec import inspect

from highdie.engine.harm import LESS_EFFECT
from highdie.engine.hooks import view_model
from highdie.engine.moves import Params
from highdie.engine.schema import Record, bare, ref_in, shape_of
from highdie.engine.state import CharacterId
from highdie.engine.viewer import DraftView, EntryView, Look, SheetView, Viewer
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.downtime.activities import (
    COIN_PAYMENT,
    Activity,
    Payment,
    Tile,
    activities_left,
    activity_menu,
    price_words,
)
from highdie.games.blades.modules.downtime.projects import PROJECT_ROLL, open_projects, possible_projects, project_facts
from highdie.games.blades.modules.downtime.raising import raise_price
from highdie.games.blades.modules.downtime.rolling import ActivityActionParams, ActivityParams, activity_offers
from highdie.games.blades.modules.downtime.sheet import DOWNTIME_NUMBERS
from highdie.games.blades.moves.presence import present
from highdie.games.blades.moves.ratings import action_rating
from highdie.games.blades.moves.roller import hindrances
from highdie.games.blades.offers import RollOffers
from highdie.games.blades.play import Play
from highdie.games.blades.views.aftermath import Choice, scoundrel_choices

_IN_THE_FRAME = {*ActivityActionParams.__struct_fields__, "action", "cohort"}


class Menu(Record, frozen=True):
    sheet: SheetView
    price: Word
    tiles: list[Tile]
    projects: list[str]
    others: list[str]
    may_raise: bool


@view_model("downtime/activities.html")
def menu(play: Play, viewer: Viewer, id: CharacterId) -> Menu:
    others = [each for each in present(play) if each != id]
    return Menu(
        viewer.sheet("characters", id),
        price_words(play),
        activity_menu(play, id),
        open_projects(play, id),
        others,
        bool(raise_price(play, id)),
    )


class Input(Record, frozen=True):
    name: str
    label: Word
    control: str
    choices: list[Choice] = []


class ActivityForm(Record, frozen=True):
    activity_label: Word
    inputs: list[Input]
    """These stand for the move's own parameters, in an activity that has no template."""
    action_choices: list[Choice]
    offers: RollOffers | None
    chosen_action: str | None
    others_toggles: list[object]
    rolls: bool
    exerts: bool
    assistants: list[str]
    may_draft: bool
    hindered: bool


@view_model("downtime/activity.html")
def activity_form(
    play: Play,
    viewer: Viewer,
    doing: Params | None,
    move: str,
    character: CharacterId,
    action: str | None = None,
    assist: CharacterId | None = None,
    cohort: str = "",
    draft: DraftView | None = None,
    amending: EntryView | None = None,
    no_roll: bool = False,
    usual_action: str | None = None,
    more_toggles: tuple[object, ...] = (),
) -> ActivityForm:
    """Works out any activity's form. The last three arguments come from the model of one that has a template."""
    activity, params = play.rules.each(Activity)[move], play.rules.params_of(play.rules.move(move))
    facts = activity.facts(play, doing) if activity.facts and doing and not cohort else None
    exerts = issubclass(params, ActivityActionParams) and not cohort
    ratings = {
        id: action_rating(play, character, id)
        for id in play.content.actions
        if "action" in params.__struct_fields__ and not cohort
    }
    teammates = [id for id in present(play) if id != character]
    assistants = [id for id in teammates if draft or amending or viewer.gm or id in viewer.mine]
    return ActivityForm(
        activity_label=activity.label,
        inputs=list(_inputs(play, params)),
        action_choices=[
            (id, msg("{action} · {n}d", action=Term("actions", id), n=ratings[id]))
            for id in sorted(ratings, key=lambda id: -ratings[id])
        ],
        offers=None if facts is None else activity_offers(play, character, {"action": action, **facts}, assist),
        hindered=bool(hindrances(play, character).keys() - {LESS_EFFECT}),
        rolls=issubclass(params, ActivityParams) and not no_roll,
        chosen_action=action or usual_action,
        others_toggles=list(more_toggles),
        exerts=exerts,
        assistants=assistants,
        may_draft=exerts and play.rules.move(move).drafted and assistants != teammates,
    )


def _inputs(play: Play, params: type[Params]) -> Iterator[Input]:
    shape = shape_of(params)
    for each in shape.fields if isinstance(shape, inspect.StructType) else ():
        if each.name in _IN_THE_FRAME:
            continue
        label, kind, value = each.name.replace("_", " ").capitalize(), ref_in(each.type), bare(each.type)
        if isinstance(value, inspect.BoolType | inspect.IntType):
            yield Input(each.name, label, "toggle" if isinstance(value, inspect.BoolType) else "stepper")
        elif isinstance(value, inspect.EnumType):
            yield Input(each.name, label, "select", [(one.value, one.value) for one in value.cls])
        elif isinstance(value, inspect.StrType) and kind == "characters":
            yield Input(each.name, label, "select", scoundrel_choices(play, play.scoundrels()))
        elif isinstance(value, inspect.StrType):
            choices: list[Choice] = [(id, Term(kind, id)) for id in play.rules.ids.get(kind, ())] if kind else []
            yield Input(each.name, label, "select" if choices else "text", choices)


class Paying(Record, frozen=True):
    legend: Word
    """This heads the ways to pay, and is blank while the activity is free."""
    ways: list[tuple[str, Word, Word]]
    free: list[tuple[str, Word]]


@view_model("downtime/payment.html")
def paying(play: Play, character: CharacterId, pay: str | None = None, amending: EntryView | None = None) -> Paying:
    payments, price = play.rules.each(Payment), DOWNTIME_NUMBERS(play).activity_price
    free = {
        id: each.when for id, each in payments.items() if each.spares_free and (each.held(play, character) or id == pay)
    }
    if (pay is None or pay in free) and (activities_left(play, character) or amending):
        return Paying("", [], list(free.items()))
    ways: list[tuple[str, Word, Word]] = [
        (id, each.label, msg("has {n}", n=each.held(play, character)))
        for id, each in payments.items()
        if not each.spares_free
    ]
    ways += [(id, payments[id].label, msg("free")) for id in free]
    return Paying(
        msg("An extra activity costs {price}", price=price)
        if play.in_downtime
        else msg("A flashback costs {price}", price=price),
        ways,
        [],
    )


class Raising(Record, frozen=True):
    price: int
    look: Look
    purses: list[tuple[bool, Word, int]]


@view_model("downtime/raise.html")
def raising(play: Play, viewer: Viewer, id: CharacterId) -> Raising | None:
    if not (viewer.gm or id in viewer.mine) or not (price := raise_price(play, id)):
        return None
    own = COIN_PAYMENT.held(play, id)
    purses: list[tuple[bool, Word, int]] = [(False, msg("Pay your coin"), own)]
    if shared := play.rules.each(Payment).get("crew_coin"):
        purses.append((True, msg("Pay crew coin"), shared.held(play, id)))
    return Raising(
        price,
        viewer.preview({"move": "improve_result", "character": id, "coin": price, "from_crew": own < price}),
        purses,
    )


class Projects(Record, frozen=True):
    choices: list[Choice]
    usual_action: str | None


@view_model("forms/work_on_project.html")
def projects(play: Play, viewer: Viewer, character: CharacterId, clock: str = "") -> Projects:
    seen = viewer.sheet("clocks")
    ids = [id for id in dict.fromkeys((*possible_projects(play, character), clock)) if id in seen]
    inventing = project_facts(play, clock or next(iter(ids), None))["roll"] != PROJECT_ROLL.id
    return Projects(
        [(id, f"{seen[id]['name']} ({seen[id]['filled']}/{seen[id]['size']})") for id in ids],
        "study" if inventing else None,
    )
