"""A made-up language that has every word, so that whatever is still plain English has escaped translation."""

import re
from collections.abc import Sequence
from string import ascii_letters

from highdie.engine.text.language import Language

_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒğĥíĵķļɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĞĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
_ARGUMENT_OR_LETTERS = re.compile(r"(\{[\w.-]+\})|[a-zA-Z]+")


class Pseudo(Language):
    code = "en-XA"
    name = "Þšéúðó"

    def sentence(self, text: str, plural: str = "", count: int = 1) -> str:
        return _accented(super().sentence(text, plural, count))

    def pack_text(self, place: str, text: str) -> str:
        return _accented(text)

    def listed(self, items: Sequence[str]) -> str:
        return super().listed(items).replace(" and ", _accented(" and "))


PSEUDO = Pseudo()


def _accented(text: str) -> str:
    return _ARGUMENT_OR_LETTERS.sub(lambda found: found[1] or found[0].translate(_ACCENTED), text)
