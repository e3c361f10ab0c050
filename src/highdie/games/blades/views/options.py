"""Keeps the list to which Blades' modules add what a scoundrel might do, for "What can I do now?"."""

from collections.abc import Callable, Iterable, Sequence

from highdie.engine.hooks import ViewContribution, view_model
from highdie.engine.stand_ins import StandIn, standing_in
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Viewer
from highdie.engine.what_now import FREE, Group, Option, Options, Values, Way, by
from highdie.engine.words import Word, msg
from highdie.games.blades.offers import cost_of_push, usual_position
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase

RISKS = Group(msg("Take a risk"), 10)
TEAMWORK = Group(msg("Teamwork"), 20)
TROUBLE = Group(msg("When it goes wrong"), 30)
PLANS = Group(msg("Plans and gear"), 40, Phase.PLANNING)
MEANS = Group(msg("Coin and growth"), 60, Phase.DOWNTIME)


Lister = Callable[[Play, Viewer, str], Iterable[Option]]


class OptionSource(ViewContribution, frozen=True):
    id: str
    options: Lister
    order: int


def options(id: str, order: int = 50) -> Callable[[Lister], OptionSource]:
    """Declares a function that lists what a scoundrel might do."""
    return lambda lister: OptionSource(id, lister, order)


def acting(
    play: Play,
    id: str,
    group: Group,
    title: Word,
    text: Word,
    params: Values,
    price: Word = "",
    among: Sequence[str] = (),
) -> Option:
    """Offers an action roll, with a push if harm needs one. The player then picks the action from `among`."""
    ways: list[Way] = [({}, price or FREE)]
    if push := cost_of_push(play, id):
        extra, pushes = msg("{price} to act at all", price=push), params.get("push")
        ways.append(({"push": [*(pushes if isinstance(pushes, list) else ()), "act"]}, added(price, extra)))
    roll = dict(standing_in(play.rules.each(StandIn), by(id, "action", position=usual_position(play, id)) | params))
    trial: Values = {"action": next(iter(among or play.content.actions))}
    args: Values = {"title": title, "among": among}
    return Option(group, title, text, roll, ways=ways, trial=trial, dialog="which_action", args=args)


def added(price: Word, more: Word) -> Word:
    return msg("{price} + {more}", price=price, more=more) if price and more else price or more


@view_model("now.html")
def now(play: Play, viewer: Viewer, id: CharacterId) -> Options:
    """Lists every module's options, with whatever the phase is for at the top."""
    found = [option for source in play.rules.each(OptionSource).values() for option in source.options(play, viewer, id)]
    found = [each for each in found if not each.step or each.step["move"] in play.rules.moves]
    return Options(sorted(found, key=lambda each: (each.group.leads_in != play.state.phase, each.group.order)))
