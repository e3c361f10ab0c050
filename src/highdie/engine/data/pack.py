"""A pack of content and words, in the form in which it is installed and a table keeps it."""

from typing import Annotated

from msgspec import Meta

from highdie.engine.schema import Id, Json, Name, Sheet, Text

HOMEBREW = "homebrew"
"""The pack that a table writes for itself. It lies over every other."""
ENGLISH = "en"
CHAPTERS, TOPICS = "chapters", "topics"
"""The kinds of text of which the rules reference is made."""
POINTERS = ("chapter", "see", "lists", "explains", "group", "only", "never")
"""Fields of an entry's words that hold ids, and so are neither translated nor renamed."""
WITHOUT = "_without_"
"""A field such as `text_without_vice` stands in for `text` while those modules are off."""

_VERSION = r"[0-9]{1,9}(\.[0-9]{1,9}){0,2}"
Version = Annotated[str, Meta(pattern=f"^{_VERSION}$")]
Need = Annotated[str, Meta(pattern=rf"^[\w-]+( *>= *{_VERSION})?$")]
EntryWords = Text | dict[Id, Text]
"""A name, or several fields."""
Words = dict[Id, dict[Name, EntryWords]]
"""By kind, then by id."""


class Pack(Sheet, frozen=True, kw_only=True):
    id: Id
    name: Name
    version: Version
    """Up to three numbers, such as `1.2.0`."""
    credit: Text
    """The About page shows this, with the licence."""
    licence: Name
    game: Name = ""
    """The game that the pack is for. Without it, that is `blades`."""
    needs: tuple[Need, ...] = ()
    """The packs whose entries it names or replaces, each with the least version if that matters: `core >= 1.0`."""
    replaces: tuple[Id, ...] = ()
    """Kinds of content of which the packs below it keep nothing."""
    leads: tuple[Id, ...] = ()
    """Kinds of content in whose lists its entries come first."""
    without: tuple[Id, ...] = ()
    """The modules and moves that a table with this pack does without."""
    required: bool = False
    """A table cannot leave it out."""
    standalone: bool = False
    """Whether the pack is a game of its own, offered beside the others when a table is made."""
    text: dict[Id, Words] = {}
    """The words, by language, then by kind and then by id."""
    content: dict[str, dict[str, Json]] = {}
    """By kind, then by id. Null takes away the entry of a pack below."""

    def needed(self) -> dict[str, str]:
        """Gives the least version of each pack that it needs."""
        return {id.strip(): least.strip() or "0" for id, _, least in (need.partition(">=") for need in self.needs)}


def text_fields(words: EntryWords) -> dict[str, str]:
    return {"name": words} if isinstance(words, str) else words
