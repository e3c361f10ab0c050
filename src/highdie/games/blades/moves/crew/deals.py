"""The coin and the faction statuses that a new crew's choices bring.

They wait until the crew is finished, so that any step can be taken again.
"""

from collections.abc import Collection, Mapping
from typing import ClassVar

from highdie.engine.errors import Refused
from highdie.engine.moves import GM, move
from highdie.engine.schema import Name, Number, Shown, replace
from highdie.engine.state import Prompt
from highdie.engine.words import Message, msg
from highdie.games.blades.content.crew import SettingFaction
from highdie.games.blades.moves.crew.treasury import gain_crew_coin
from highdie.games.blades.moves.world.status import shift_status
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import Deal, Party


class NameFactions(Prompt, frozen=True, kw_only=True, tag="name_factions"):
    for_gm: ClassVar[bool] = True
    can_wait: ClassVar[bool] = True
    statuses: Shown[dict[Party, Number]] = {}

    def question(self) -> Message:
        return msg("Name the crew's first friends and foes")


def deals(play: Play) -> dict[Party, Deal]:
    return play.crew.founding.deals if play.crew.founding else {}


def coin_left(play: Play, without: Collection[Party] = ()) -> int:
    return play.numbers.starting_coin - sum(deal.coin for party, deal in deals(play).items() if party not in without)


def strike(play: Play, struck: dict[Party, Deal]) -> None:
    """Replaces any earlier deals with the same parties."""
    price, held = sum(deal.coin for deal in struck.values()), coin_left(play, without=struck)
    if price > held:
        text = msg(
            "That costs {price} coin, and the crew has {held}, which is {n} short.",
            price=price,
            held=held,
            n=price - held,
        )
        raise Refused("cannot_pay", text)
    play.change("crew", "founding", deals=deals(play) | struck)


def unmet_factions(play: Play) -> list[str]:
    """The names of the packs' factions that have no sheet yet."""
    met = {play.listed("setting_factions", each.name) for each in play.state.factions.values()}
    return [play.text("setting_factions", id) for id in play.content.setting_factions if id not in met]


def faction_for(play: Play, typed: str, random: bool, other: str = "") -> str:
    """A faction's id, or the name of a new one. A random pick is among the table's and its packs'."""
    typed, factions = typed.strip(), play.state.factions
    if typed:
        named = (id for id, each in factions.items() if each.name.casefold() == typed.casefold())
        return typed if typed in factions else next(named, typed)
    if not random:
        return ""
    known = [each for each in (*sorted(factions), *unmet_factions(play)) if each != other]
    return play.frame.dice.chance().choice(known) if known else ""


def settle(play: Play) -> dict[Party, int]:
    """Pays the coin and marks each status. Gives those with no faction, which the GM is asked to name."""
    gain_crew_coin(play, max(0, coin_left(play)))
    unnamed = _mark_statuses(play, deals(play))
    if unnamed:
        play.ask("crew", prompt=NameFactions(statuses=unnamed))
    return unnamed


@move(by=GM)
def name_factions(play: Play, factions: dict[Party, Name]) -> None:
    """Says, by id or by a new name, which factions a new crew dealt with. Those left blank go on waiting."""
    waiting = next(iter(play.prompts(NameFactions, "crew").items()), None)
    if waiting is None:
        raise Refused("nothing_to_name", msg("No status is waiting for a faction."))
    id, prompt = waiting
    owed = {party: Deal(faction=factions.get(party, ""), status=status) for party, status in prompt.statuses.items()}
    unnamed = _mark_statuses(play, owed)
    if unnamed == prompt.statuses:
        raise Refused("nothing_chosen", msg("Name at least one faction."))
    if unnamed:
        play.put("crew", "prompts", id, value=replace(prompt, statuses=unnamed))
    else:
        play.close("crew", prompts=[id])
    play.tell(msg("The crew's friends and foes are named"))


def _mark_statuses(play: Play, struck: Mapping[Party, Deal]) -> dict[Party, int]:
    """Adds the factions that are new. A faction's deals are summed first, so that their order does not matter."""
    statuses: dict[str, int] = {}
    unnamed = {}
    for party in filter(struck.__contains__, Party):
        deal = struck[party]
        if faction := faction_for(play, deal.faction, random=False):
            id = faction if faction in play.state.factions else _meet(play, faction)
            statuses[id] = statuses.get(id, 0) + deal.status
        elif deal.status:
            unnamed[party] = deal.status
    for id, by in statuses.items():
        shift_status(play, id, by)
    return unnamed


def _meet(play: Play, name: str) -> str:
    entry = play.content.setting_factions.get(play.listed("setting_factions", name), SettingFaction())
    return play.add("factions", None, name=name, tier=entry.tier, hold=entry.hold)
