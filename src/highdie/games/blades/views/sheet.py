"""Builds the view models for a scoundrel's sheet, on the screen and on paper."""

from typing import Literal

from highdie.engine.hooks import view_model
from highdie.engine.levels import Position
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Viewer
from highdie.engine.what_now import Values, by
from highdie.engine.words import Word, msg
from highdie.games.blades.content.scoundrel import CorePlaybook
from highdie.games.blades.moves.abilities import abilities_for, needs_choice
from highdie.games.blades.moves.coin import STASH
from highdie.games.blades.moves.extra_tracks import ExtraTrack, extra_tracks
from highdie.games.blades.moves.ratings import actions_under
from highdie.games.blades.offers import common_questions, cost_of_leading, usual_position
from highdie.games.blades.play import Play
from highdie.games.blades.views.own_abilities import HeldAbility, held_abilities

_PRINTED_ABILITIES = 11
"""A page has room for this many. Those that a scoundrel holds are all printed, on a second page if need be."""


class OpenSheet(Record, frozen=True):
    id: str
    acting_for: str
    several: bool


@view_model("pages/sheet.html")
def open_sheet(play: Play, viewer: Viewer, id: str = "") -> OpenSheet:
    """Chooses the sheet to open. Without an id, a player gets their newest scoundrel, and one in play if possible."""
    runs_table, mine = viewer.gm and not play.state.solo, viewer.mine
    if not id and mine and not runs_table:
        id = ([each for each in play.scoundrels() if each in mine] or mine)[-1]
    if id not in play.state.characters:
        viewer.go("scoundrels", **({} if mine or runs_table else {"first": "1"}))
    if play.sheet(id).creating and play.holds(id):
        viewer.go("create", id=id)
    return OpenSheet(id, id, several=viewer.gm or len(mine) > 1)


class Held(Record, frozen=True):
    held: list[str]


@view_model("sheet/switcher.html")
def switcher(play: Play) -> Held | None:
    held = [id for id in play.scoundrels() if play.holds(id)]
    return Held(held) if len(held) > 1 else None


class Vitals(Record, frozen=True):
    tracks: dict[str, ExtraTrack]


@view_model("sheet/vitals.html")
def vitals(play: Play, id: CharacterId) -> Vitals:
    return Vitals(extra_tracks(play, id))


class Actions(Record, frozen=True):
    position: Position
    by_attribute: dict[str, list[str]]
    stranded: dict[str, int]
    """The scoundrel has these dots in actions that none of the table's packs has."""


def by_attribute(play: Play) -> dict[str, list[str]]:
    """Groups the actions by attribute. Those that have none come last, under an empty id."""
    loose = [id for id, each in play.content.actions.items() if not each.attribute]
    return {id: actions_under(play, id) for id in play.content.attributes} | ({"": loose} if loose else {})


@view_model("sheet/actions.html")
def actions(play: Play, id: CharacterId) -> Actions:
    stranded = {each: n for each, n in play.sheet(id).actions.items() if n and each not in play.content.actions}
    return Actions(usual_position(play, id), by_attribute(play), stranded)


class Steppers(Record, frozen=True):
    by_attribute: dict[str, list[str]]


@view_model("blades/steppers.html")
def steppers(play: Play) -> Steppers:
    return Steppers(by_attribute(play))


class ActionPicker(Record, frozen=True):
    id: str
    title: Word
    text: Word
    step: Values
    """A tap adds its action to this step."""
    price: Word = ""
    about: str = ""
    shared: bool = True
    """The roll starts as a draft, which the whole table sees."""


@view_model("dialogs/actions.html")
def action_picker(play: Play, id: CharacterId, purpose: Literal["group", "ask", "setup", "gather"]) -> ActionPicker:
    position = usual_position(play, id)
    if purpose == "group":
        step: Values = {"move": "group_action", "leader": id, "members": [id], "position": position}
        text = msg("Everyone who joins rolls, and the best result counts for all.")
        price = msg("The price of leading: {price}.", price=cost_of_leading(play, id))
        return ActionPicker(id, msg("Lead a group"), text, step, price)
    if purpose == "ask":
        text = msg(
            "Pick the action that you expect. You set its position and effect next, and they can change the action."
        )
        return ActionPicker(
            id, msg("Ask {name} for a roll", name=play.who(id)), text, by(id, "action", position=position)
        )
    if purpose == "setup":
        text = msg("If you succeed, whoever follows through gets a better position or more effect.")
        return ActionPicker(id, msg("Set up a teammate"), text, by(id, "action", position=position, setup="effect"))
    step, text = (
        by(id, "gather_information"),
        msg("The GM answers truthfully. The better the roll, the more you learn."),
    )
    return ActionPicker(id, msg("Gather information"), text, step, about="forms/gather_information", shared=False)


class Means(Record, frozen=True):
    may_stash: bool
    may_draw: bool


@view_model("sheet/means.html")
def means(play: Play, id: CharacterId) -> Means:
    sheet = play.sheet(id)
    return Means(sheet.coin > 0 and sheet.stash < STASH.length(play, id), sheet.stash >= play.numbers.stash_per_coin)


class Abilities(Record, frozen=True):
    own: list[str]
    others: list[str]
    choosing: list[str]
    """Each of these abilities works for one action, which is chosen with it."""


def abilities(play: Play, id: CharacterId) -> Abilities:
    return Abilities(*abilities_for(play, id), [each for each in play.content.abilities if needs_choice(play, each)])


ABILITY_PICKER = view_model("blades/abilities.html")(abilities)


class AllAbilities(Record, frozen=True):
    near: list[str]
    far: list[str]
    choosing: list[str]


@view_model("dialogs/abilities.html")
def all_abilities(play: Play, id: CharacterId) -> AllAbilities:
    left = abilities(play, id)
    near = list(dict.fromkeys([*play.sheet(id).abilities, *left.own, *left.others]))
    return AllAbilities(near, [each for each in play.content.abilities if each not in near], left.choosing)


class Paper(Record, frozen=True):
    id: str
    """This is the scoundrel's id, and is empty on a blank sheet."""
    book: str
    ratings: dict[str, int]
    by_attribute: dict[str, list[str]]
    abilities: list[HeldAbility]
    held: tuple[str, ...]
    stash_rows: list[tuple[int, int]]
    contacts: tuple[str, ...]
    questions: list[str]


@view_model("sheet/paper.html")
def paper(play: Play, id: str = "", book: str = "") -> Paper:
    sheet, boxes, row = play.state.characters.get(id), play.numbers.stash_boxes, play.numbers.stash_row
    book, held, stash = (sheet.playbook, sheet.abilities, sheet.stash) if sheet else (book, (), 0)
    playbook = play.content.playbooks.get(book) or CorePlaybook()
    held = tuple(dict.fromkeys((*playbook.innate, *held)))
    printed = list(dict.fromkeys([*held, *playbook.abilities]))[: max(_PRINTED_ABILITIES, len(held))]
    return Paper(
        id=id if sheet else "",
        book=book,
        ratings=(sheet or playbook).actions,
        by_attribute=by_attribute(play),
        abilities=held_abilities(play, "abilities", printed, sheet.own_abilities if sheet else {}),
        held=held,
        stash_rows=[(max(0, stash - start), min(row, boxes - start)) for start in range(0, boxes, row)],
        contacts=() if sheet else playbook.contacts,
        questions=[*playbook.questions, *common_questions(play)],
    )
