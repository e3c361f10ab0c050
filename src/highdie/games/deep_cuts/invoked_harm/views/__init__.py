"""Builds the view models of wounds that have no penalty."""

from highdie.engine.harm import FATAL, PENALTIES, describe_harm
from highdie.engine.hooks import view_model
from highdie.engine.schema import Count, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.harm.wounds import HARM_SHEET
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.invoked_harm.wounds import is_toughed

_LEVELS = {1: msg("lesser"), 2: msg("moderate"), 3: msg("severe"), FATAL: PENALTIES[FATAL]}


class Levels(Record, frozen=True):
    choices: list[tuple[int, int, Word]]


@view_model("forms/take_harm.html")
def levels(_play: Play) -> Levels:
    return Levels([(level, level, words) for level, words in _LEVELS.items()])


class Rows(Record, frozen=True):
    rows: list[tuple[int, Word, list[Word]]]


@view_model("harm/paper.html")
def paper(play: Play, id: str = "") -> Rows:
    wounds = HARM_SHEET(play, id).harm if id else ()
    return Rows([(n, _LEVELS[n], [each.text or msg("Harm") for each in wounds if each.level == n]) for n in (3, 2, 1)])


class Toughed(Record, frozen=True):
    toughed: list[bool]


@view_model("harm/wounds.html")
def chips(play: Play, id: CharacterId) -> Toughed:
    return Toughed([is_toughed(play, id, place) for place in range(len(HARM_SHEET(play, id).harm))])


class OneWound(Record, frozen=True):
    path: str
    words: Word
    toughed: bool
    choices: list[tuple[int, int, Word]]


def one_wound(play: Play, character: CharacterId, wound: Count = 0) -> OneWound | None:
    if not (found := HARM_SHEET(play, character).harm[wound : wound + 1]):
        return None
    choices: list[tuple[int, int, Word]] = [(n, n, words) for n, words in _LEVELS.items() if n < FATAL]
    return OneWound(
        f"characters.{character}.harm.{wound}",
        describe_harm(found[0].level, found[0].text),
        is_toughed(play, character, wound),
        choices,
    )


INVOKING_FORM = view_model("forms/invoke_harm.html")(one_wound)
TOUGHING_FORM = view_model("forms/tough_out.html")(one_wound)


@view_model("dialogs/wound.html")
def wound_dialog(play: Play, id: CharacterId, index: Count) -> OneWound | None:
    return one_wound(play, id, index)
