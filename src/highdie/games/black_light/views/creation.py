"""Builds the view models for the steps of making an Agent."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import EntryView, Viewer
from highdie.engine.words import Term, Word, msg
from highdie.games.black_light.content import RandomTable
from highdie.games.black_light.moves.bag import item_term
from highdie.games.black_light.moves.creation import TABLES, found_in_play, points_spent
from highdie.games.black_light.moves.open_rolls import throws_for
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import CreationStep


class CreationPage(Record, frozen=True):
    id: str


@view_model("pages/create.html")
def creation_page(play: Play, viewer: Viewer, id: str = "") -> CreationPage:
    if id not in play.state.characters or not play.holds(id):
        viewer.go("agents")
    if not play.agent(id).steps_left:
        viewer.go("sheet", id=id)
    return CreationPage(id)


class Creating(Record, frozen=True, kw_only=True):
    steps: list[CreationStep]
    step: CreationStep
    move: str
    kind: RandomTable | None
    """The step takes a row of this table."""
    chosen: list[Word]
    """The step has put these on the sheet so far."""
    packed: list[str]
    random: dict[str, bool]
    """These parameters leave the step's move to chance."""
    last: bool
    """The step's form finishes the Agent by itself, so there is no rest to pick after it."""


@view_model("agents/creating.html")
def creating(play: Play, id: CharacterId, asked: CreationStep | None = None) -> Creating:
    agent = play.agent(id)
    step = asked or agent.steps_left[0]
    return Creating(
        steps=list(CreationStep),
        step=step,
        move="note_stress" if step is CreationStep.STRESS else f"choose_{step}",
        kind=TABLES.get(step),
        chosen=_chosen(play, id, step),
        packed=[item for item in agent.bag if item not in found_in_play(play, id)],
        random={"random": True} if step in (CreationStep.TALENTS, CreationStep.EQUIPMENT) else {},
        last=agent.steps_left == (step,) and step not in (CreationStep.SKILLS, CreationStep.STRESS),
    )


def _chosen(play: Play, id: str, step: CreationStep) -> list[Word]:
    agent = play.agent(id)
    match step:
        case CreationStep.SKILLS:
            held = (dict.fromkeys(play.content.skills, 0) | agent.skills).items()
            return [msg("{skill} {n}", skill=Term("skills", skill), n=n) for skill, n in held if n]
        case CreationStep.STRESS:
            return [msg("Stress {stress}, Burdens {burdens}", stress=agent.stress, burdens=agent.burdens)]
        case CreationStep.TALENTS:
            return [Term("talents", each) for each in agent.talents] or [msg("No Talent")]
        case CreationStep.EQUIPMENT:
            weapons = (Term("combat_gear", each) for each in agent.combat_gear)
            return [*(item_term(play, item) for item in agent.bag), *weapons]
        case CreationStep.NAME:
            return [f"{agent.name}: {agent.look}"]
    return [Term(TABLES[step].value, getattr(agent, step))]


class Points(Record, frozen=True, kw_only=True):
    spent: int
    unfinished: bool


@view_model("forms/choose_skills.html")
def points(play: Play, skills: dict[str, int] | None = None, expertise: dict[str, str] | None = None) -> Points:
    spent = points_spent(skills or {}, expertise or {})
    return Points(spent=spent, unfinished=spent < play.numbers.starting_points)


class Throws(Record, frozen=True, kw_only=True):
    throws: dict[str, tuple[int, ...]]


@view_model("agents/throws.html")
def throws(play: Play, kind: str) -> Throws:
    return Throws(throws=throws_for(play, kind))


class NextThrow(Record, frozen=True):
    step: dict[str, object]


@view_model("agents/roll_on.html")
def next_throw(play: Play, viewer: Viewer, entry: EntryView, character: CharacterId) -> NextThrow | None:
    """Offers one of a new Agent's open rolls again, while the rules have room for what it gives."""
    step: dict[str, object] = {**entry["params"], "move": entry["steps"][0]["move"]}
    return NextThrow(step) if play.holds(character) and not viewer.preview(step).objection else None
