"""The messages that the code no longer says, and what it says instead."""

from functools import cache
from importlib.resources import files

from msgspec import Struct, toml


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
    successors: dict[str, Successor]


@cache
def retired() -> Retired:
    return toml.decode(files(__package__).joinpath("retired.toml").read_bytes(), type=Retired)
