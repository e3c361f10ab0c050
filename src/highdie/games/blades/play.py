"""The engine's `Play`, in the words of Blades."""

import re

from highdie.engine import play
from highdie.engine.data.paths import value_at
from highdie.engine.words import Term, Word, Wording
from highdie.games.blades.content import Content, Numbers, Playbook
from highdie.games.blades.content.crew import CrewType
from highdie.games.blades.sheets.crew import Crew
from highdie.games.blades.sheets.scoundrel import Scoundrel
from highdie.games.blades.sheets.table import BladesTable, Phase


class Play(play.Play[BladesTable, Content]):
    @property
    def numbers(self) -> Numbers:
        return self.content.numbers

    @property
    def crew(self) -> Crew:
        return self.state.crew

    @property
    def in_downtime(self) -> bool:
        return self.state.phase is Phase.DOWNTIME

    @property
    def crew_type(self) -> CrewType:
        """An empty one for a crew whose type is written in, or that has none."""
        return self.content.crew_types.get(self.crew.crew_type) or CrewType()

    def sheet(self, character: str) -> Scoundrel:
        return self.state.characters[character]

    def playbook(self, character: str) -> Playbook:
        """An empty one for a scoundrel whose playbook is written in, or who has none."""
        return self.content.playbooks.get(self.sheet(character).playbook) or Playbook()

    def scoundrels(self) -> list[str]:
        """Those who are in play."""
        sheets = self.state.characters.items()
        return [id for id, sheet in sheets if not (sheet.creating or sheet.retired or sheet.dead)]

    def text(self, kind: str, id: str, field: str = "name") -> str:
        return Wording(self.rules.texts).term(kind, id, field)

    def words(self, kind: str, id: str, field: str) -> Word:
        """The same text for showing, in each reader's language. Empty if the entry has none."""
        return Term(kind, id, field) if self.text(kind, id, field) else ""

    def listed(self, kind: str, typed: str) -> str:
        """The id of the entry that was typed, by id, by name or by its text's `also`. Anything else is a write-in."""
        typed, ids = typed.strip(), self.rules.ids[kind]
        if typed in ids:
            return typed
        words = _naming_words(typed)
        names = {id: (id, self.text(kind, id), self.text(kind, id, "also")) for id in ids}
        named = (id for id in ids if words in map(_naming_words, names[id]))
        return next(named, typed) if words else typed

    def relist(self, kind: str, *path: str) -> None:
        """Turns each name in a hand-written list into the id of the entry that it names, so that its rules apply."""
        written = value_at(self.state, path)
        if written and (ids := tuple(self.listed(kind, each) for each in written)) != written:
            self.put(*path, value=tuple(dict.fromkeys(ids)))

    def claim_kind(self, claim: str) -> str:
        """What a held claim is, even if it was written on the sheet by one of its names."""
        return self.listed("claims", self.crew.claims[claim].kind)

    def who(self, character: str) -> Word:
        """What the table calls a scoundrel."""
        return self.sheet(character).alias or self.name("characters", character)

    def answer(self, character: str, *prompts: str) -> None:
        self.close("characters", character, prompts=prompts)


def _naming_words(name: str) -> list[str]:
    """A name without what people vary in writing it: case, punctuation, articles, and "&" for "and"."""
    return [word for word in re.split(r"[\s,&'\u2019-]+", name.casefold()) if word not in ("", "a", "an", "the", "and")]
