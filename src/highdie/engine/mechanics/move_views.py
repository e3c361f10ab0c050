"""View models that offer the packs' moves in a game's slots, and fill the one form that those moves share."""

from collections.abc import Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.default_templates import TemplateDefaults
from highdie.engine.hooks import Contribution, FromContent, view_model
from highdie.engine.levels import Band
from highdie.engine.mechanics.describing import ChoiceShown, MoveShown, first_step, move_shown, moves_shown
from highdie.engine.mechanics.holders import is_for
from highdie.engine.mechanics.offering import MoveOffered, character_param
from highdie.engine.mechanics.pack_moves import MOVES, PackMove, answers, outcome_words
from highdie.engine.mechanics.steps import in_play
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS
from highdie.engine.play import AnyPlay
from highdie.engine.schema import JsonObject, Record, replace
from highdie.engine.state import CharacterId
from highdie.engine.viewer import DraftView, Look, PromptView, SheetView, Told, Viewer
from highdie.engine.words import Secret, Term, Word


class MoveTemplates(Contribution, TemplateDefaults, frozen=True):
    """Its id is that of one of the packs' moves."""

    id: str

    def default_templates(self) -> dict[str, str]:
        return {f"forms/{self.id}.html": "mechanics/form.html", f"drafts/{self.id}.html": "mechanics/draft.html"}


def _templates(rules: Rules) -> Iterator[object]:
    own = (each for each in rules.moves.values() if isinstance(each, PackMove))
    return (MoveTemplates(each.name) for each in own if not each.entry.activity)


OWN_TEMPLATES = FromContent("templates", _templates, 95)


class Offer(Record, frozen=True):
    move: MoveShown
    step: JsonObject
    shared: bool
    """Whether the move starts as a draft. The GM's does not, since they may yet aim it at a secret sheet."""


class Offers(Record, frozen=True):
    offers: list[Offer]


def _offers(play: AnyPlay, moves: list[MoveShown], given: JsonObject) -> Offers | None:
    offers = []
    for move in moves:
        step = first_step(play, move.id, given if move.takes_character else {})
        whole = all(each.id in step for each in move.inputs) and (CHARACTER in step or not move.takes_character)
        offers.append(Offer(move_shown(play, move.id, step), step, move.rolls and whole and not play.seat.is_gm))
    return Offers(offers) if offers else None


def for_character(play: AnyPlay, id: CharacterId) -> Offers | None:
    """Leaves the activities to the game's downtime."""
    return _offers(play, [each for each in moves_shown(play, id) if not (each.activity or each.gm)], {CHARACTER: id})


SHEET_MOVES = view_model("mechanics/sheet_moves.html", slot="moves")(for_character)
NOW = view_model("mechanics/now.html", slot="now")(for_character)


@view_model("mechanics/table_moves.html", slot="table-moves")
def for_table(play: AnyPlay, viewer: Viewer) -> Offers | None:
    """Gives the moves that are nobody's own, and to the GM those that they alone make."""
    moves = [each for each in moves_shown(play) if each.gm or not each.takes_character]
    someone: JsonObject = {CHARACTER: in_play(play)[0]} if moves and in_play(play) else {}
    return None if viewer.watching else _offers(play, [each for each in moves if not each.activity], someone)


@view_model("mechanics/answers.html", slot="answers", order=60)
def for_consequence(play: AnyPlay, id: CharacterId, prompt: PromptView) -> Offers | None:
    moves = [each for each in moves_shown(play, id) if answers(MECHANICS(play).moves[each.id])]
    return _offers(play, moves, {CHARACTER: id, "prompt": prompt["id"]})


class Next(Record, frozen=True):
    name: Word
    step: JsonObject


def offered_move(play: AnyPlay, offered: MoveOffered, prompt: PromptView) -> Next:
    if not (move := play.rules.moves.get(offered.move)):
        return Next(Term(MOVES, offered.move), {})
    own = [prompt["owner"]] if prompt["owner_path"][0] == "characters" else filter(play.holds, in_play(play))
    given: JsonObject = {name: id for id in list(own)[:1] if (name := character_param(play, move))}
    if not isinstance(move, PackMove):
        return Next(Term(MOVES, move.name), {"move": move.name, **given})
    return Next(Term(MOVES, move.name), first_step(play, move.name, given, about=offered.sheet))


OFFERED = view_model("mechanics/offered.html")(offered_move)


class Fields(Record, frozen=True):
    move: MoveShown
    characters: list[ChoiceShown]
    """The move may be made for any of these."""


def move_fields(play: AnyPlay, p: SheetView, draft: DraftView | None = None) -> Fields:
    """Fills the form of a pack's move. The whole table sees a draft, so no secret sheet is among its choices."""
    id = p.get(CHARACTER)
    known = isinstance(id, str) and id in play.state.characters
    move = move_shown(play, p["move"], {name: value for name, value in p.items() if known or name != CHARACTER})
    if draft:
        inputs = (
            replace(each, choices=each.choices and tuple(c for c in each.choices if not isinstance(c.name, Secret)))
            for each in move.inputs
        )
        move = replace(move, inputs=tuple(inputs))
    able = [each for each in in_play(play) if play.holds(each)] if move.takes_character and not draft else []
    able = [each for each in able if is_for(play, MECHANICS(play).moves[move.id], each)]
    if p.get("prompt") or (known and id not in able):
        able = []
    return Fields(move, [ChoiceShown(id=each, name=play.who(each)) for each in able])


FORM = view_model("mechanics/form.html")(move_fields)
INPUTS = view_model("mechanics/inputs.html")(move_fields)


class Stake(Record, frozen=True):
    words: str
    changes: list[Told]


class Stakes(Record, frozen=True):
    stakes: list[Stake]


@view_model("mechanics/stakes.html")
def stakes(play: AnyPlay, look: Look, move: str) -> Stakes:
    """Gives each band that has words of its own or would bring something, beyond what is certain."""
    found = []
    for band in sorted(Band, key=lambda each: each.rank):
        if end := look.given("result.band", band.value):
            changes = [each for each in end.changes if each not in look.certain]
            if changes or outcome_words(play, move, band) != Term("bands", band):
                found.append(Stake(end.outcome, changes))
    return Stakes(found)
