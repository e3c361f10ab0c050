"""A new crew makes its first friends and foes among the factions."""

from collections.abc import Callable, Mapping
from typing import Annotated, ClassVar

from msgspec import Meta

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedKinds, Handle
from highdie.engine.hooks import wraps
from highdie.engine.moves import GM, move
from highdie.engine.schema import Id, Name, Number, Record, Shown, replace
from highdie.engine.state import Prompt
from highdie.engine.words import Message, msg
from highdie.games.blades.modules.crew.deals import coin_left, deals, faction_for, record_deals, settle_deals
from highdie.games.blades.modules.crew.politics import shift_status
from highdie.games.blades.modules.crew.sheet import FOUNDING, Deal, Party
from highdie.games.blades.modules.crew.treasury import check_crew_can_pay
from highdie.games.blades.modules.factions.sheet import FACTION, TOP_TIER
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import Hold


class SettingFaction(Record, frozen=True, kw_only=True):
    """A new crew is offered this faction, which gets a sheet once the crew deals with it."""

    tier: Annotated[int, Meta(ge=0, le=TOP_TIER)] = 0
    hold: Hold = Hold.STRONG


class SettingKinds(Record, frozen=True, kw_only=True):
    setting_factions: dict[Id, SettingFaction] = {}


SETTING_KINDS = AddedKinds(SettingKinds)


class NameFactions(Prompt, frozen=True, kw_only=True, tag="name_factions"):
    for_gm: ClassVar[bool] = True
    can_wait: ClassVar[bool] = True
    statuses: Shown[dict[Party, Number]] = {}

    def question(self) -> Message:
        return msg("Name the crew's first friends and foes")


NAMING = Handle("crew.prompts.*", NameFactions)


@wraps(record_deals)
def _record_deals(_inner: Callable[..., None], play: Play, struck: dict[Party, Deal]) -> None:
    check_crew_can_pay(sum(deal.coin for deal in struck.values()), coin_left(play, without=struck))
    FOUNDING.at(play).set(deals=deals(play) | struck)


def unmet_factions(play: Play) -> list[str]:
    """Gives the names of the packs' factions that have no sheet yet."""
    met = {play.meant("setting_factions", each.name) for each in FACTION.all(play).values()}
    return [play.text("setting_factions", id) for id in SETTING_KINDS(play).setting_factions if id not in met]


@wraps(faction_for)
def _faction_for(_inner: Callable[..., str], play: Play, typed: str, random: bool, other: str = "") -> str:
    """Finds a faction by its id or name, or picks one at random from the table's and the packs'."""
    typed, factions = typed.strip(), FACTION.all(play)
    if typed:
        named = (id for id, each in factions.items() if each.name.casefold() == typed.casefold())
        return typed if typed in factions else next(named, typed)
    if not random:
        return ""
    known = [each for each in (*sorted(factions), *unmet_factions(play)) if each != other]
    return play.frame.dice.chance().choice(known) if known else ""


@wraps(settle_deals)
def _settle(inner: Callable[..., object], play: Play) -> dict[Party, int]:
    inner(play)
    if unnamed := _mark_statuses(play, deals(play)):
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
        NAMING.at(play, id).put(replace(prompt, statuses=unnamed))
    else:
        play.close("crew", prompts=[id])
    play.tell(msg("The crew's friends and foes are named"))


def _mark_statuses(play: Play, struck: Mapping[Party, Deal]) -> dict[Party, int]:
    """Marks the deals' statuses, adding any new faction, and gives those that name no faction.

    A faction's deals are summed first, so that their order does not matter.
    """
    statuses: dict[str, int] = {}
    unnamed = {}
    for party in filter(struck.__contains__, Party):
        deal = struck[party]
        if faction := faction_for(play, deal.faction, random=False):
            id = faction if faction in FACTION.all(play) else _meet(play, faction)
            statuses[id] = statuses.get(id, 0) + deal.status
        elif deal.status:
            unnamed[party] = deal.status
    for id, by in statuses.items():
        shift_status(play, id, by)
    return unnamed


def _meet(play: Play, name: str) -> str:
    entry = SETTING_KINDS(play).setting_factions.get(play.listed("setting_factions", name), SettingFaction())
    return FACTION.new(play).set(name=name, tier=entry.tier, hold=entry.hold).id
