"""Rolls a new Agent's Skills, Talents and equipment in the open, one throw of a black and a light die at a time."""

from collections.abc import Collection
from typing import Literal

from highdie.engine.errors import Refused
from highdie.engine.moves import OWNER, move
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Term, msg
from highdie.games.black_light.content import RandomTable
from highdie.games.black_light.dice import FACES, TableRoll
from highdie.games.black_light.moves.bag import check_room
from highdie.games.black_light.moves.creation import (
    check_creating,
    check_starting_talents,
    found_in_play,
    newcomer,
    points_spent,
    step_done,
)
from highdie.games.black_light.moves.home import answer_for_weapons
from highdie.games.black_light.moves.skills import POINTS
from highdie.games.black_light.moves.tables import Picked, chosen_or_rolled
from highdie.games.black_light.moves.void import answer_for_talents
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT, CreationStep

THROWS = tuple(10 * black + light for black in FACES for light in FACES)


def throws_for(play: Play, kind: str) -> dict[str, tuple[int, ...]]:
    """Shares the 36 throws out evenly among the Skills or Talents, in order. Those left over are thrown again."""
    ids: Collection[str] = getattr(play.content, kind)
    share = max(1, len(THROWS) // max(1, len(ids)))
    return {id: THROWS[n * share : (n + 1) * share] for n, id in enumerate(ids) if n < len(THROWS)}


@move(by=OWNER)
def roll_skill(play: Play, character: CharacterId) -> Picked:
    """Rolls for where one starting point goes. The last point completes step 2. An empty `entry` is thrown again."""
    check_creating(play, character)
    agent, name = play.agent(character), newcomer(play, character)
    left = play.numbers.starting_points - points_spent(agent.skills, agent.expertise)
    if left <= 0:
        raise Refused("skill_points", msg("{name} has no points left to spend.", name=name))
    skill = _throw(play, "skills")
    if not skill or not play.mark(POINTS, character, skill, by=1):
        skill = ""
    elif left == 1:
        step_done(play, character, CreationStep.SKILLS)
    return _told(play, msg("{name} rolls for a Skill", name=name), "skills", skill)


@move(by=OWNER)
def roll_talent(play: Play, character: CharacterId) -> Picked:
    """Rolls for one more Talent, at a mark of Void. An empty `entry` is thrown again."""
    check_creating(play, character)
    held = play.agent(character).talents
    check_starting_talents(play, len(held) + 1)
    talent = _throw(play, "talents")
    if talent in ("", *held):
        talent = ""
    else:
        AGENT.at(play, character).set(talents=(*held, talent))
        answer_for_talents(play, character, held)
    return _told(play, msg("{name} rolls for a Talent", name=newcomer(play, character)), "talents", talent)


@move(by=OWNER)
def roll_equipment(
    play: Play, character: CharacterId, table: Literal["field_equipment", "combat_gear"] = "field_equipment"
) -> Picked:
    """Rolls for one piece of field equipment, or for one weapon at a Burden. An empty `entry` is thrown again."""
    check_creating(play, character)
    agent, name = play.agent(character), newcomer(play, character)
    item = chosen_or_rolled(play, RandomTable(table), "")
    if RandomTable(table) is RandomTable.COMBAT_GEAR:
        if item not in agent.combat_gear:
            AGENT.at(play, character).set(combat_gear=(*agent.combat_gear, item))
            answer_for_weapons(play, character, agent.combat_gear)
    else:
        if len(agent.bag) - len(found_in_play(play, character)) >= play.numbers.starting_equipment:
            play.forbid("too_much_equipment", msg("{name} has all their starting equipment.", name=name))
        check_room(play, character)
        if item not in agent.bag:
            AGENT.at(play, character).set(bag=(*agent.bag, item))
    headline = msg("{name} rolls for {table}", name=name, table=Term("tables", table))
    return _told(play, headline, table, "" if play.agent(character) is agent else item)


def _throw(play: Play, kind: str) -> str:
    thrown = play.roll(TableRoll())
    return next((id for id, throws in throws_for(play, kind).items() if thrown in throws), "")


def _told(play: Play, headline: Message, kind: str, entry: str) -> Picked:
    play.tell(headline, Term(kind, entry) if entry else msg("Roll again"))
    return Picked(entry=entry)
