"""An Agent is made in eight steps. Each can be taken in any order, and again, until all are done."""

from collections import Counter
from collections.abc import Iterable, Mapping

from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Name
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, Word, counted, msg
from highdie.games.black_light.content import RandomTable, SkillId
from highdie.games.black_light.moves.bag import item_term
from highdie.games.black_light.moves.home import answer_for_weapons
from highdie.games.black_light.moves.tables import Picked, chosen_or_rolled
from highdie.games.black_light.moves.void import answer_for_talents
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT, CreationStep

WORDS_OF_A_LOOK = 2
TABLES = {
    CreationStep.BACKGROUND: RandomTable.BACKGROUNDS,
    CreationStep.DRIVE: RandomTable.DRIVES,
    CreationStep.BOND: RandomTable.BONDS,
}
"""Each of these steps takes one row of a table."""


@derived("characters.*.next_step")
def next_step(play: Play, character: str) -> CreationStep | None:
    return next(iter(play.agent(character).steps_left), None)


CREATING = derived("characters.*.creating")(lambda play, character: play.agent(character).creating)


@move(by=OWNER)
def choose_background(play: Play, character: CharacterId, background: Name = "") -> Picked:
    """Chooses the life before Black Light, as step 1. Left out, it is rolled."""
    background = chosen_or_rolled(play, RandomTable.BACKGROUNDS, background)
    AGENT.at(play, character).set(background=background)
    return _row_taken(play, character, CreationStep.BACKGROUND, background)


@move(by=OWNER, interim=True)
def choose_skills(
    play: Play,
    character: CharacterId,
    skills: dict[SkillId, Count] | None = None,
    expertise: dict[SkillId, Name] = {},  # noqa: B006
) -> None:
    """Spends the starting points, as step 2. An Expertise is a Skill's third point. Left out, they fall at random."""
    numbers = play.numbers
    if skills is None:
        skills = scattered_points(play, {}, expertise)
    for skill in expertise:
        if skills.get(skill, 0) < numbers.skill_cap:
            rule = msg(
                "Expertise in {skill} needs {cap} points in it first.",
                skill=Term("skills", skill),
                cap=numbers.skill_cap,
            )
            play.forbid("expertise_too_soon", rule)
    spent = points_spent(skills, expertise)
    if spent != numbers.starting_points:
        rule = msg(
            "Spend {points} points on Skills and Expertise, not {spent}.", points=numbers.starting_points, spent=spent
        )
        play.forbid("skill_points", rule)
    skills = {skill: points for skill, points in skills.items() if points}
    AGENT.at(play, character).set(skills=skills, expertise=expertise)
    step_done(play, character, CreationStep.SKILLS, *(Term("skills", skill) for skill in skills))


@move(by=OWNER, interim=True)
def note_stress(play: Play, character: CharacterId) -> None:
    """Notes the Stress and Burdens that the sheet began with, as step 3. What play has added to them stays."""
    step_done(play, character, CreationStep.STRESS)


@move(by=OWNER, interim=True)
def choose_talents(
    play: Play, character: CharacterId, talents: tuple[Name, ...] | None = None, random: bool = False
) -> None:
    """Takes up to three Talents for a Void each, as step 4. Left out, or with `random`, chance may add some."""
    most, before = play.numbers.starting_talents, play.agent(character).talents
    random, talents = random or talents is None, tuple(dict.fromkeys(_written(talents or ())))
    if random:
        talents = tuple(dict.fromkeys((*_unless_retaken(play, character, CreationStep.TALENTS, before), *talents)))
        more = play.frame.dice.chance().randint(0, max(0, most - len(talents)))
        talents += play.draw((id for id in play.content.talents if id not in talents), more)
    check_starting_talents(play, len(talents))
    AGENT.at(play, character).set(talents=talents)
    answer_for_talents(play, character, before)
    step_done(play, character, CreationStep.TALENTS, *(Term("talents", id) for id in talents))


@move(by=OWNER)
def choose_drive(play: Play, character: CharacterId, drive: Name = "") -> Picked:
    """Chooses why this Agent keeps going back, as step 5. Left out, it is rolled."""
    drive = chosen_or_rolled(play, RandomTable.DRIVES, drive)
    AGENT.at(play, character).set(drive=drive)
    return _row_taken(play, character, CreationStep.DRIVE, drive)


@move(by=OWNER)
def choose_bond(play: Play, character: CharacterId, bond: Name = "") -> Picked:
    """Chooses who matters most to this Agent, as step 6. Left out, it is rolled."""
    bond = chosen_or_rolled(play, RandomTable.BONDS, bond)
    AGENT.at(play, character).set(bond=bond)
    return _row_taken(play, character, CreationStep.BOND, bond)


@move(by=OWNER, interim=True)
def choose_equipment(
    play: Play,
    character: CharacterId,
    bag: tuple[Name, ...] = (),
    combat_gear: tuple[Name, ...] | None = None,
    random: bool = False,
) -> None:
    """Takes three pieces of field equipment, and combat gear at a Burden each, as step 7.

    What is left out is drawn. With `random`, a weapon is drawn if none is named. Whatever was found in play stays in
    the bag.
    """
    agent, count, step = play.agent(character), play.numbers.starting_equipment, CreationStep.EQUIPMENT
    found = found_in_play(play, character)
    bag, gear = tuple(item for item in _written(bag) if item not in found), _written(combat_gear or ())
    if random or not bag:
        held = tuple(item for item in _unless_retaken(play, character, step, agent.bag) if item not in (*found, *bag))
        count, bag = max(count, len(held)), held + bag
    if len(bag) > count:
        rule = counted(
            "An Agent starts with {n} item in their bag.", "An Agent starts with {n} items in their bag.", count
        )
        play.forbid("too_much_equipment", rule)
    room = min(count, play.numbers.bag_slots - len(found)) if found else count
    if len(bag) < room:
        bag += play.draw((id for id in play.content.field_equipment if id not in bag), room - len(bag))
    if random or combat_gear is None:
        carried = _unless_retaken(play, character, step, agent.combat_gear)
        gear = (*carried, *(item for item in gear if item not in carried)) or play.draw(play.content.combat_gear, 1)
    AGENT.at(play, character).set(bag=bag + found, combat_gear=gear)
    answer_for_weapons(play, character, agent.combat_gear)
    named = [*(item_term(play, item) for item in bag), *(Term("combat_gear", item) for item in gear)]
    step_done(play, character, CreationStep.EQUIPMENT, *named)


@move(by=OWNER)
def choose_name(play: Play, character: CharacterId, name: Name = "", look: Name = "") -> None:
    """Chooses a name and a look, as step 8. What is left out, and not on the sheet already, is drawn."""
    agent, content, words = play.agent(character), play.content, play.rules.english

    def some(kind: str, count: int) -> list[str]:
        return [words.term(kind, id) for id in play.draw(getattr(content, kind), count)]

    name = name.strip() or agent.name or " ".join(some("given_names", 1) + some("surnames", 1))
    look = look.strip() or agent.look or ", ".join(some("looks", WORDS_OF_A_LOOK))
    AGENT.at(play, character).set(name=name, look=look)
    step_done(play, character, CreationStep.NAME)
    play.tell(msg("{name} joins Black Light", name=name), look)


def check_creating(play: Play, character: str) -> None:
    if not play.agent(character).creating:
        rule = msg("{name} has already been made. Change the sheet by hand.", name=play.who(character))
        play.forbid("creation_over", rule)


def check_starting_talents(play: Play, count: int) -> None:
    if count > (most := play.numbers.starting_talents):
        rule = counted("An Agent starts with at most {n} Talent.", "An Agent starts with at most {n} Talents.", most)
        play.forbid("too_many_talents", rule)


def found_in_play(play: Play, character: str) -> tuple[str, ...]:
    """Lists the items in an unfinished Agent's bag that are no part of their starting equipment."""
    agent, content = play.agent(character), play.content
    if CreationStep.EQUIPMENT in agent.steps_left:
        return tuple(item for item in agent.bag if item not in content.field_equipment)
    return agent.bag[play.numbers.starting_equipment :]


def count_burdens(play: Play, character: str) -> None:
    AGENT.at(play, character).set(burdens=play.numbers.starting_burdens + len(play.agent(character).combat_gear))


def _row_taken(play: Play, character: str, step: CreationStep, entry: str) -> Picked:
    step_done(play, character, step, Term(TABLES[step].value, entry))
    return Picked(entry=entry)


def newcomer(play: Play, character: str) -> Word:
    """Gives what the log calls an Agent who may have no name yet."""
    return play.agent(character).name or msg("A new Agent")


def step_done(play: Play, character: str, step: CreationStep, *choices: Word) -> None:
    check_creating(play, character)
    agent = play.agent(character)
    AGENT.at(play, character).set(steps_left=tuple(each for each in agent.steps_left if each is not step))
    headline = msg("{name} settles on their {step}", name=newcomer(play, character), step=Term("steps", step.value))
    play.tell(headline, msg("{choices}", choices=choices))


def points_spent(skills: Mapping[str, int], expertise: Mapping[str, str]) -> int:
    return sum(skills.values()) + len(expertise)


def scattered_points(play: Play, spent: Mapping[str, int], expertise: Mapping[str, str]) -> dict[str, int]:
    """Keeps the points already spent, fills each Skill that is to have Expertise, and scatters the rest."""
    cap = play.numbers.skill_cap
    skills = Counter({**spent, **dict.fromkeys(expertise, cap)})
    boxes = [skill for skill in play.content.skills for _ in range(cap - skills[skill])]
    left = play.numbers.starting_points - points_spent(skills, expertise)
    return dict(skills + Counter(play.draw(boxes, max(0, left))))


def _unless_retaken(play: Play, character: str, step: CreationStep, held: tuple[str, ...]) -> tuple[str, ...]:
    """Gives what a random pick keeps, which is nothing if the step itself put it on the sheet."""
    return held if step in play.agent(character).steps_left else ()


def _written(entries: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, entries)))
