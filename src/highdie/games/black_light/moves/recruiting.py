"""These moves bring an Agent to the table. The Agent belongs to the seat that makes the move."""

from collections.abc import Callable

from highdie.engine.common.clocks import Added
from highdie.engine.errors import Refused
from highdie.engine.moves import ANYONE, OWNER, Occasion, move
from highdie.engine.schema import Id, Name, Number
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.black_light.content import RandomTable, ReadyMadeId, SkillId
from highdie.games.black_light.moves import creation
from highdie.games.black_light.moves.tables import rows
from highdie.games.black_light.moves.void import least_void
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT, CreationStep


def ready_made_taken(play: Play, ready_made: str | None) -> bool:
    """Says whether an Agent at the table already goes by a ready-made's name."""
    name = play.rules.english.term("ready_made", ready_made) if ready_made else None
    return any(agent.name == name for agent in play.state.characters.values())


@move(by=ANYONE, occasion=Occasion(("ready_made",), lambda play, asked: ready_made_taken(play, asked.ready_made)))
def add_character(
    play: Play,
    name: Name = "",
    skills: dict[SkillId, Number] = {},  # noqa: B006
    id: Id | None = None,
    ready_made: ReadyMadeId | None = None,
) -> Added:
    """Writes in an Agent as they stand, free of creation's limits, or takes a ready-made one."""
    agent = AGENT.new(play, id)
    if ready_made is None:
        agent.set(skills=skills)
    else:
        made, words = play.content.ready_made[ready_made], play.rules.english
        name = name.strip() or words.term("ready_made", ready_made)
        agent.set(look=words.term("ready_made", ready_made, "look"), background=made.background)
        agent.set(skills=made.skills | skills, expertise=made.expertise, talents=made.talents)
        agent.set(drive=made.drive, bond=made.bond, bag=made.bag, combat_gear=made.combat_gear)
    return _recruit(play, agent.id, name)


@move(by=ANYONE, interim=True)
def start_agent(play: Play, name: Name = "", id: Id | None = None) -> Added:
    """Opens a sheet with the eight steps of creation still to take."""
    agent = AGENT.new(play, id)
    agent.set(steps_left=tuple(CreationStep))
    added = _recruit(play, agent.id, name)
    play.tell(msg("A new Agent is in the making"))
    return added


@move(by=ANYONE)
def random_agent(play: Play, name: Name = "", id: Id | None = None) -> Added:
    """Takes all eight steps at random."""
    added = start_agent(play, name, id)
    finish_agent(play, added.id)
    return added


@move(by=OWNER)
def finish_agent(play: Play, character: CharacterId) -> None:
    """Takes the steps that are left at random, and keeps whatever is on the sheet already."""
    agent = play.agent(character)

    def row(held: str, table: RandomTable) -> str:
        return held or _any_row(play, table)

    by_chance: dict[CreationStep, Callable[[], object]] = {
        CreationStep.BACKGROUND: lambda: creation.choose_background(
            play, character, row(agent.background, RandomTable.BACKGROUNDS)
        ),
        CreationStep.SKILLS: lambda: _finish_skills(play, character),
        CreationStep.STRESS: lambda: creation.note_stress(play, character),
        CreationStep.TALENTS: lambda: _finish_talents(play, character),
        CreationStep.DRIVE: lambda: creation.choose_drive(play, character, row(agent.drive, RandomTable.DRIVES)),
        CreationStep.BOND: lambda: creation.choose_bond(play, character, row(agent.bond, RandomTable.BONDS)),
        CreationStep.EQUIPMENT: lambda: creation.choose_equipment(play, character),
        CreationStep.NAME: lambda: creation.choose_name(play, character),
    }
    creation.check_creating(play, character)
    for step in play.agent(character).steps_left:
        by_chance[step]()
    _announce(play, character)


def _finish_skills(play: Play, character: str) -> None:
    agent = play.agent(character)
    AGENT.at(play, character).set(skills=creation.scattered_points(play, agent.skills, agent.expertise))
    creation.step_done(play, character, CreationStep.SKILLS)


def _finish_talents(play: Play, character: str) -> None:
    if play.agent(character).talents:
        creation.step_done(play, character, CreationStep.TALENTS)
    else:
        creation.choose_talents(play, character)


def _recruit(play: Play, id: str, name: str) -> Added:
    stress, kit = play.numbers.starting_stress, tuple(play.content.kit)
    AGENT.at(play, id).set(name=name.strip(), seat=play.seat.id, stress=stress, kit=kit, void=least_void(play, id))
    creation.count_burdens(play, id)
    _announce(play, id)
    return Added(id=id)


def _announce(play: Play, character: str) -> None:
    name = play.agent(character).name
    play.tell(msg("{name} joins Black Light", name=name) if name else msg("A new Agent joins Black Light"))


def _any_row(play: Play, table: RandomTable) -> str:
    """Draws a row of a table. It is not rolled, since a move makes one roll at most."""
    for id in play.draw(rows(play, table), 1):
        return id
    raise Refused("no_row", msg("{table} has no rows to draw from.", table=Term("tables", table.value)))
