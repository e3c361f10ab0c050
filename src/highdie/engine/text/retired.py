"""The messages that the code no longer says, and what it says instead.

A stored log, a pack or a translation may still hold one, which is then read as its successor.
"""

from functools import cache
from pathlib import Path

from msgspec import Struct, json


class Successor(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    plural: str = ""
    blanks: dict[str, str] = {}
    """Each blank that was renamed, with its old name."""

    def refitted(self, sentence: str) -> str:
        """Gives what someone wrote for the retired message, with the successor's blanks."""
        for new, old in self.blanks.items():
            sentence = sentence.replace(f"{{{old}}}", f"{{{new}}}").replace(f"{{{old}:", f"{{{new}:")
        return sentence


class Retired(Struct, frozen=True):
    kept: list[str]
    """These have no successor, so translators are still asked for them."""
    successors: dict[str, Successor]


@cache
def retired() -> Retired:
    return json.decode(Path(__file__).with_name("retired.json").read_bytes(), type=Retired)
