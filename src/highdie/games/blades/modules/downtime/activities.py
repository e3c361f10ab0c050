"""Declares what an activity is and takes the time for one, which is free at first and then has a price."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from highdie.engine.default_templates import TemplateDefaults
from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.hooks import Contribution, NamesMoves
from highdie.engine.mechanics.names import NamedFormula
from highdie.engine.mechanics.scope import Scope
from highdie.engine.modifiers import Facts
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Record, ref, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import bonus_to
from highdie.games.blades.modules.downtime.sheet import DOWNTIME, DOWNTIME_NUMBERS, DOWNTIME_SHEET
from highdie.games.blades.moves.coin import pay_coin
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target

IN_DOWNTIME = msg("In downtime")
PayId = Annotated[str, ref("payments", "way to pay")]
TO_ACTIVITIES = Target(
    "activities",
    msg("Activities to give away"),
    msg("Gives extra activities, which their holder can pass on."),
    IN_DOWNTIME,
    amount=1,
)


FREE_ACTIVITIES = NamedFormula("free_activities", msg("Free activities in downtime"), sheets=())


class Tile(Record, frozen=True, kw_only=True):
    """Describes one entry in a scoundrel's menu of activities."""

    hint: Word
    label: Word = ""
    form: str = ""
    """The move whose form the tile opens. Left blank, this and the label are the activity's own."""
    params: dict[str, str] = {}
    urgent: bool = False
    closed: bool = False


class Activity(Contribution, NamesMoves, TemplateDefaults, frozen=True):
    """Declares something to do in downtime. Its id is the name of its move, which needs no template of its own."""

    id: str
    label: Word
    order: int
    tiles: Callable[[Play, str], Iterable[Tile]]
    facts: Callable[[Play, Any], Facts] | None = None
    """Gives the facts of the roll from the move's parameters, if there is a roll."""

    def default_templates(self) -> dict[str, str]:
        frames = {"forms": "activity", "drafts": "draft", "results": "result"}
        return {f"{folder}/{self.id}.html": f"downtime/{frame}.html" for folder, frame in frames.items()}


class Payment(Contribution, frozen=True):
    """Declares a way to pay for an activity. Its id goes in a move's `pay`."""

    kind = "payments"
    id: str
    label: Word
    held: Callable[[Play, str], int]
    take: Callable[[Play, str, int], None]
    spares_free: bool = False
    """Whether it is used even while a free activity is left, in which case it has no price."""
    when: Word = ""
    """When a payment that spares the free activities may be used, in words."""


COIN_PAYMENT = Payment("coin", msg("Your coin"), lambda play, id: play.sheet(id).coin, pay_coin)


def activity_menu(play: Play, character: str) -> list[Tile]:
    return [
        replace(tile, label=tile.label or activity.label, form=tile.form or id)
        for id, activity in play.rules.each(Activity).items()
        if id in play.rules.moves
        for tile in activity.tiles(play, character)
    ]


@step
def allowance(play: Play) -> int:
    """Gives the number of free activities that everyone has."""
    return max(0, Scope(play).formula(FREE_ACTIVITIES.id)) if play.in_downtime else 0


def activities_left(play: Play, character: str) -> int:
    used = DOWNTIME_SHEET(play, character).downtime
    return max(0, allowance(play) + _extra_activities(play, character) + used.received - used.spent)


def activities_to_give(play: Play, character: str) -> int:
    return min(_extra_activities(play, character), activities_left(play, character))


ACTIVITIES_LEFT = derived("characters.*.activities_left")(activities_left)
ACTIVITIES_TO_GIVE = derived("characters.*.activities_to_give")(activities_to_give)


@step
def check_free(play: Play, character: str) -> None:
    """Refuses a scoundrel who can take no activity."""
    check_in_play(play, character)


def spend_activity(play: Play, character: str, pay: PayId | None = None) -> None:
    """Takes a free activity if one is left, and otherwise the price. Outside downtime it is a flashback.

    It is then too late to improve the result of the activity before.
    """
    check_free(play, character)
    name, price = play.who(character), DOWNTIME_NUMBERS(play).activity_price
    payment = play.item(Payment, pay, msg("way to pay")) if pay else None
    DOWNTIME.at(play, character).set(last=None)
    if payment and (payment.spares_free or not activities_left(play, character)):
        payment.take(play, character, price)
    elif activities_left(play, character):
        DOWNTIME.at(play, character).set(spent=DOWNTIME(play, character).spent + 1)
    elif play.in_downtime:
        rule = msg("{name} has no free activity left. Another costs {price}.", name=name, price=price_words(play))
        play.forbid("no_activities", rule)
    else:
        rule = msg("Outside downtime an activity is a flashback, and costs {price}.", price=price_words(play))
        play.forbid("no_activities", rule)


@move(by=OWNER)
def give_activity(play: Play, character: CharacterId, to: CharacterId) -> None:
    """Passes on an extra activity that an ability gives. Until then it is its holder's."""
    name = play.who(character)
    if to == character:
        raise Refused("own_activity", msg("That activity is already {name}'s.", name=name))
    check_in_play(play, to)
    if not activities_to_give(play, character):
        play.forbid("no_activity_to_give", msg("{name} has no extra activity to give.", name=name))
    DOWNTIME.at(play, character).set(given=DOWNTIME(play, character).given + 1)
    DOWNTIME.at(play, to).set(received=DOWNTIME(play, to).received + 1)
    play.tell(msg("{name} frees an activity for {other}", name=name, other=play.who(to)))


def _extra_activities(play: Play, character: str) -> int:
    return max(0, bonus_to(play, character, TO_ACTIVITIES) - DOWNTIME(play, character).given)


@step
def price_words(play: Play) -> Word:
    """Says what an activity costs once the free ones are gone."""
    return msg("{n} coin", n=DOWNTIME_NUMBERS(play).activity_price)
