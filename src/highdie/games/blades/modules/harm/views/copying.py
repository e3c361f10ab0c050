"""Puts the rows of harm on the page that copies a scoundrel."""

from itertools import count

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.games.blades.modules.harm.wounds import HARM_NUMBERS
from highdie.games.blades.play import Play


class BlankRows(Record, frozen=True):
    rows: list[tuple[int, list[int]]]
    """Each level, worst first, has the places of its blanks in the list of wounds."""


@view_model("harm/copying.html", slot="copy-wear", order=20)
def blank_rows(play: Play) -> BlankRows:
    numbers, places = HARM_NUMBERS(play), count()
    slots = {3: numbers.severe_harm_slots, 2: numbers.moderate_harm_slots, 1: numbers.lesser_harm_slots}
    return BlankRows([(level, [next(places) for _ in range(blanks)]) for level, blanks in slots.items()])
