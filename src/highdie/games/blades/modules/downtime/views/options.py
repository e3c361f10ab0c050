"""Offers activities and projects under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import FREE, RIGHT_NOW, Group, Option, Values, Way, by
from highdie.engine.words import Message, Word, counted, msg
from highdie.games.blades.modules.downtime.activities import Payment, activities_left, activities_to_give
from highdie.games.blades.modules.downtime.projects import free_ticks_left, open_projects
from highdie.games.blades.modules.downtime.raising import raise_price
from highdie.games.blades.modules.downtime.sheet import DOWNTIME_NUMBERS
from highdie.games.blades.moves.presence import present
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.views.options import options

_PRICES = {"coin": msg("{n} coin"), "crew_coin": msg("{n} of the crew's coin"), "rep": msg("{n} rep")}


def downtime_group(play: Play) -> Group:
    return Group(msg("Downtime") if play.in_downtime else msg("Downtime, as a flashback"), 50, Phase.DOWNTIME)


def best_action(play: Play, id: str) -> Values:
    return {"action": max(play.content.actions, key=lambda each: play.sheet(id).actions.get(each, 0))}


def activity(play: Play, id: str, title: Word, text: Word, move: str, trial: Values, **params: object) -> Option:
    """Offers an activity. With nothing to pay from, it is tried as it is, and its refusal tells what one costs."""
    left, price = activities_left(play, id), DOWNTIME_NUMBERS(play).activity_price
    able = [each for each in play.rules.each(Payment).values() if not each.spares_free and each.held(play, id) >= price]
    ways: list[Way] = [({"pay": each.id}, _price(each, price)) for each in able if not left]
    ways = ways or [({}, counted("your last free activity", "1 of {n} free activities", left))]
    return Option(downtime_group(play), title, text, by(id, move, **params), ways=ways, trial=trial, foretold=False)


@options("downtime", 60)
def downtime_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    group, payments, ticks = downtime_group(play), play.rules.each(Payment), free_ticks_left(play, id)
    if coin := raise_price(play, id):
        purses = [each for each in payments.values() if each.id in ("coin", "crew_coin")]
        ways: list[Way] = [({"from_crew": each.id != "coin"}, _price(each, coin)) for each in purses]
        step = by(id, "improve_result", coin=coin)
        yield Option(RIGHT_NOW, msg("Raise your last result"), "raise", step, start="roll", ways=ways)
    for clock in open_projects(play, id):
        name = play.name("clocks", clock)
        title = msg("Work on {name}", name=name)
        yield activity(play, id, title, "project", "work_on_project", best_action(play, id), clock=clock)
        if ticks:
            price = counted("{n} free tick, for research", "{n} free ticks, for research", ticks)
            yield Option(
                group, msg("Tick {name}", name=name), "project", by(id, "tick_project", clock=clock), price, "once"
            )
    start = by(id, "start_project")
    yield Option(group, msg("Start a project"), "project", start, FREE, trial={"name": "…"}, foretold=False)
    yield activity(play, id, msg("Acquire an asset"), "asset", "acquire_asset", {"text": "…"})
    for other in present(play) if activities_to_give(play, id) else ():
        if other != id:
            title = msg("Give your extra activity to {name}", name=play.who(other))
            yield Option(group, title, "downtime", by(id, "give_activity", to=other), start="once")


def _price(payment: Payment, amount: int) -> Word:
    return Message(_PRICES[payment.id].text, {"n": amount}) if payment.id in _PRICES else payment.label
