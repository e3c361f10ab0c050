"""Skills give an Agent their light dice, and Panic can take a point away."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.modifiers import Line, line
from highdie.engine.moves import OWNER, Params, move
from highdie.engine.schema import Name, Number
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Term, msg
from highdie.games.black_light.content import SkillId
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT, Duty

POINTS = Track("characters.*.skills.*", msg("A Skill"), lambda play, *_: play.numbers.skill_cap)


class LoseSkill(Prompt, Duty, frozen=True, kw_only=True, tag="lose_skill"):
    def question(self) -> Message:
        return msg("Which Skill loses a point?")


class RollParams(Params, frozen=True, kw_only=True):
    """Holds the parameters that a hunt and an action share."""

    character: CharacterId
    skill: SkillId | None = None
    gear: bool = False
    background: bool = False
    use: tuple[Name, ...] = ()
    adjust: Number = 0
    """Light dice added or taken away."""
    goal: Name = ""


@derived("characters.*.skills")
def every_skill(play: Play, character: str) -> dict[str, int]:
    return dict.fromkeys(play.content.skills, 0) | play.agent(character).skills


def best_means(play: Play, approach: RollParams) -> list[Line]:
    """Gives the light dice of Skill, gear or background, of which only the best counts."""
    means = []
    if approach.skill:
        means.append(line(Term("skills", approach.skill), play.agent(approach.character).skills.get(approach.skill, 0)))
    if approach.gear:
        means.append(line(msg("Gear"), 1))
    if approach.background:
        means.append(line(msg("Background"), 1))
    return sorted(means, key=lambda each: -each.amount)[:1]


@move(by=OWNER)
def lose_skill(play: Play, character: CharacterId, skill: SkillId) -> None:
    """Pays for being Diminished. A Skill loses its Expertise before its points."""
    agent, name, term = play.agent(character), play.who(character), Term("skills", skill)
    if not play.answer(character, LoseSkill):
        play.forbid("not_diminished", msg("{name} has no point of Skill to give up.", name=name))
    if skill in agent.expertise:
        AGENT.at(play, character).set(expertise={id: name for id, name in agent.expertise.items() if id != skill})
        play.tell(msg("{name} loses their Expertise in {skill}", name=name, skill=term))
    elif play.mark(POINTS, character, skill, by=-1):
        play.tell(msg("{name} loses a point of {skill}", name=name, skill=term))
    else:
        raise Refused("no_points", msg("{name} has no point of {skill} to lose.", name=name, skill=term))
    if not can_be_diminished(play, character):
        play.close("characters", character, prompts=play.waiting(character, LoseSkill))


def can_be_diminished(play: Play, character: str) -> bool:
    agent = play.agent(character)
    return bool(agent.expertise) or any(agent.skills.values())
