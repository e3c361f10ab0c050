"""A scoundrel invents a design or a formula as a long-term project."""

from collections.abc import Callable

from highdie.engine.common.clocks import Added
from highdie.engine.hooks import wraps
from highdie.engine.modifiers import Facts
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import replace
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.modules.crafting.devices import CRAFTING_SHEET, DESIGN, Design, Invention, device_from
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME
from highdie.games.blades.modules.downtime.projects import named, project_facts, settle_project, start_project
from highdie.games.blades.modules.downtime.results import ON_AN_ACTION, ActivityRollKind
from highdie.games.blades.modules.downtime.sheet import DOWNTIME_NUMBERS
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target

INVENT_ROLL = ActivityRollKind(
    "invent", msg("Inventing"), settle=settle_project, facts=("action", "craft"), targets=ON_AN_ACTION
)
TO_DESIGNS = Target(
    "designs",
    msg("Designs known"),
    msg("Gives so many designs that are known without a project."),
    IN_DOWNTIME,
    amount=1,
    reads=("craft",),
)


@move(by=OWNER)
def invent(play: Play, idea: Invention) -> Added:
    """Writes down a design or formula, the scoundrel's own or one found, with the project that will teach it."""
    character, name = idea.character, play.who(idea.character)
    design = replace(device_from(play, Design, idea), name=named(idea.text), does=idea.does, obscurity=idea.obscurity)
    if idea.known:
        if not free_designs(play, character, idea.kind):
            play.forbid("no_free_design", msg("No ability of {name}'s gives another design of that kind.", name=name))
    else:
        size = DOWNTIME_NUMBERS(play).learning_segments if idea.size is None else idea.size
        design = replace(design, clock=start_project(play, character, design.name, size).id)
    id = play.fresh_id("d", CRAFTING_SHEET(play, character).designs)
    DESIGN.at(play, character, id).put(design)
    play.tell(
        msg("{name} knows a design", name=name) if idea.known else msg("{name} starts on a design", name=name),
        design.name,
    )
    return Added(id=id)


def free_designs(play: Play, character: str, kind: str | None) -> int:
    had = sum(each.kind == kind and each.clock is None for each in CRAFTING_SHEET(play, character).designs.values())
    return max(0, bonuses_for(play, character, {"craft": kind}).total(TO_DESIGNS.id) - had)


@wraps(project_facts)
def _inventing(inner: Callable[..., Facts], play: Play, clock: str | None) -> Facts:
    """Counts work on the clock of anyone's design as inventing."""
    designs = (each for sheet in CRAFTING_SHEET.all(play).values() for each in sheet.designs.values())
    design = next((each for each in designs if clock and each.clock == clock), None)
    return {"roll": INVENT_ROLL.id, "craft": design.kind} if design else inner(play, clock)
