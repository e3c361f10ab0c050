"""The engine's `Play`, in the words of Blades."""

from typing import TypeVar

from highdie.engine import play
from highdie.engine.state import Prompt
from highdie.engine.words import Word
from highdie.games.blades.content import Content, Numbers
from highdie.games.blades.sheets.scoundrel import Scoundrel
from highdie.games.blades.sheets.table import BladesTable

Q = TypeVar("Q", bound=Prompt)


class Play(play.Play[BladesTable, Content]):
    @property
    def numbers(self) -> Numbers:
        return self.content.numbers

    def sheet(self, character: str) -> Scoundrel:
        return self.state.characters[character]

    def write(self, character: str, /, **fields: object) -> None:
        self.change("characters", character, **fields)

    def who(self, character: str) -> Word:
        """What the table calls a scoundrel."""
        return self.sheet(character).alias or self.name("characters", character)

    def waiting(self, character: str, kind: type[Q]) -> dict[str, Q]:
        return self.prompts(kind, "characters", character)

    def answer(self, character: str, *prompts: str) -> None:
        self.close("characters", character, prompts=prompts)
