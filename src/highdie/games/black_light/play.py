"""Extends the engine's `Play` with the words of Black Light."""

from collections.abc import Iterable
from typing import TypeVar, cast

from highdie.engine import play
from highdie.engine.common.seating import prompt_gone
from highdie.engine.state import Prompt
from highdie.engine.words import Word, msg
from highdie.games.black_light.content import Content, Numbers
from highdie.games.black_light.sheets import AGENT, Agent, BlackLightTable, Duty

Q = TypeVar("Q", bound=Prompt)


class Play(play.Play[BlackLightTable, Content]):
    @property
    def numbers(self) -> Numbers:
        return self.content.numbers

    def agent(self, character: str) -> Agent:
        return self.state.characters[character]

    def as_it_was(self, character: str) -> Agent | None:
        """Gives the sheet before the move in hand, if the Agent was there then."""
        before = cast(BlackLightTable, self.frame.before) if self.frames else self.before
        return before.characters.get(character)

    def states(self, field: str) -> bool:
        """Says whether the move in hand is an edit that names a field, changed or not."""
        return bool(self.frames) and field in getattr(self.params, "fields", ())

    def names(self, characters: Iterable[str]) -> tuple[Word, ...]:
        return tuple(map(self.who, dict.fromkeys(characters)))

    def draw(self, ids: Iterable[str], count: int) -> tuple[str, ...]:
        """Draws `count` of the ids at random and none twice, or all of them if there are fewer."""
        choices = list(ids)
        return tuple(self.frame.dice.chance().sample(choices, min(count, len(choices))))

    def teammates(self, character: str) -> list[str]:
        """Lists the other Agents who are still in the field."""
        return [id for id, agent in self.state.characters.items() if id != character and agent.in_the_field]

    def need_in_the_field(self, character: str) -> None:
        agent, name = self.agent(character), self.who(character)
        if agent.dead:
            self.forbid("dead", msg("{name} is dead.", name=name))
        elif agent.lost:
            self.forbid("lost", msg("{name} is lost to the Void.", name=name))
        elif agent.retired:
            self.forbid("retired", msg("{name} has left the field.", name=name))

    def set_out(self, character: str) -> None:
        """Takes an Agent into an incursion, so that they have a homecoming ahead of them again."""
        self.need_in_the_field(character)
        if self.agent(character).at_home:
            AGENT.at(self, character).set(at_home=False)

    def drop_duties(self, character: str) -> None:
        """Closes the prompts that are only for an Agent in the field, if this one has left it."""
        agent = self.agent(character)
        if not agent.in_the_field:
            duties = [id for id, prompt in agent.prompts.items() if isinstance(prompt, Duty)]
            self.close("characters", character, prompts=duties)

    def prompt(self, character: str, prompt: Prompt) -> None:
        self.ask("characters", character, prompt=prompt)

    def answer(self, character: str, kind: type[Q]) -> Q | None:
        """Closes the oldest prompt of a kind and gives it, if there is one."""
        for id, prompt in self.waiting(character, kind).items():
            self.close("characters", character, prompts=[id])
            return prompt
        return None

    def must_answer(self, character: str, kind: type[Q]) -> Q:
        prompt = self.answer(character, kind)
        if prompt is None:
            raise prompt_gone()
        return prompt
