"""The engine's `Play`, in the words of Blades."""

import re
from typing import TypeVar

from highdie.engine import play
from highdie.engine.assembly.declarations import blank_entry
from highdie.engine.errors import unknown
from highdie.engine.hooks import Contribution
from highdie.engine.text.language import ORIGINAL, readers_language
from highdie.engine.text.matching import folded
from highdie.engine.words import Term, Word, Wording
from highdie.games.blades.content.scoundrel import Content, CorePlaybook, Numbers
from highdie.games.blades.sheets.scoundrel import CoreScoundrel
from highdie.games.blades.sheets.table import CoreBladesTable, Phase

C = TypeVar("C", bound=Contribution)


class Play(play.Play[CoreBladesTable, Content]):
    @property
    def numbers(self) -> Numbers:
        return self.content.numbers

    @property
    def in_downtime(self) -> bool:
        return self.state.phase is Phase.DOWNTIME

    def sheet(self, character: str) -> CoreScoundrel:
        return self.state.characters[character]

    def playbook(self, character: str) -> CorePlaybook:
        """Gives a scoundrel's playbook, which is empty if theirs is written in or they have none."""
        return self.content.playbooks.get(self.sheet(character).playbook) or blank_entry(
            type(self.content), "playbooks"
        )

    def scoundrels(self) -> list[str]:
        """Gives the scoundrels who are in play."""
        sheets = self.state.characters.items()
        return [id for id, sheet in sheets if not (sheet.creating or sheet.retired or sheet.dead)]

    def text(self, kind: str, id: str, field: str = "name") -> str:
        return self.rules.english.term(kind, id, field)

    def words(self, kind: str, id: str, field: str) -> Word:
        """Gives the same text for showing, in each reader's language. Empty if the entry has none."""
        return Term(kind, id, field) if self.text(kind, id, field) else ""

    def listed(self, kind: str, typed: str) -> str:
        """Gives the id of the entry that was typed, in English or in the typist's language, or else the write-in."""
        meant = self.meant(kind, typed)
        if readers_language() is ORIGINAL or meant in self.rules.ids.get(kind, ()):
            return meant
        return self._named(kind, meant, self.rules.wording(secrets=False))

    def meant(self, kind: str, written: str) -> str:
        """Gives the id of the entry that stored text names. It reads English alone, so every seat gets one answer."""
        return self._named(kind, written, self.rules.english)

    def _named(self, kind: str, typed: str, wording: Wording) -> str:
        """Finds an entry by its id, its name or its text's `also`."""
        typed, ids = typed.strip(), self.rules.ids.get(kind, ())
        if typed in ids or not typed:
            return typed
        words = _naming_words(typed)
        names = {id: (id, wording.term(kind, id), wording.term(kind, id, "also")) for id in ids}
        named = (id for id in ids if words in map(_naming_words, names[id]))
        return next(named, typed) if words else typed

    def relisted(self, kind: str, written: tuple[str, ...]) -> tuple[str, ...]:
        """Turns each name in a hand-written list into the id of the entry that it names, so that its rules apply."""
        ids = tuple(self.listed(kind, each) for each in written)
        return written if ids == written else tuple(dict.fromkeys(ids))

    def item(self, kind: type[C], id: str, what: Word) -> C:
        """Gives an item of one of the open lists, and refuses an id that no module of this table has declared."""
        if id not in (items := self.rules.each(kind)):
            raise unknown(what, str(id), items)
        return items[id]

    def who(self, character: str) -> Word:
        """Gives what the table calls a scoundrel."""
        return self.sheet(character).alias or self.name("characters", character)

    def answer(self, character: str, *prompts: str) -> None:
        self.close("characters", character, prompts=prompts)


def _naming_words(name: str) -> list[str]:
    """Gives a name without what people vary in writing it: case, accents, punctuation, articles, and "&" for "and"."""
    return [word for word in re.split(r"[\s,&'-]+", folded(name)) if word not in ("", "a", "an", "the", "and")]
