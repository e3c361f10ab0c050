"""Builds the view models for an Agent's sheet, on the screen and on paper."""

from highdie.engine.harm import felt_penalty
from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.trauma import trauma_count
from highdie.engine.viewer import Viewer
from highdie.engine.words import Term, Word, msg
from highdie.games.black_light.content import To
from highdie.games.black_light.moves.bag import item_term
from highdie.games.black_light.moves.creation import TABLES
from highdie.games.black_light.moves.harm import harm_relief
from highdie.games.black_light.offers import fallen_tokens, in_the_field
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import Agent

DOSSIER = {step.value: table.value for step, table in TABLES.items()}
"""Each of these fields of a sheet holds a row of the table beside it."""


class OpenSheet(Record, frozen=True, kw_only=True):
    id: str
    acting_for: str


@view_model("pages/sheet.html")
def open_sheet(play: Play, viewer: Viewer, id: str = "") -> OpenSheet:
    """Chooses the sheet to open. Without an id, a player gets their newest Agent, and one in the field if possible."""
    agents, mine = play.state.characters, [] if viewer.gm else viewer.mine
    shown = id or max(reversed(mine), key=lambda each: agents[each].in_the_field, default="")
    if shown not in agents:
        viewer.go("agents", **({} if viewer.gm or mine else {"first": "1"}))
    if not id and agents[shown].creating:
        viewer.go("create", id=shown)
    return OpenSheet(id=shown, acting_for=shown)


class Vitals(Record, frozen=True, kw_only=True):
    relief: int


@view_model("agents/vitals.html")
def vitals(play: Play, id: CharacterId) -> Vitals:
    return Vitals(relief=harm_relief(play, id))


class Skills(Record, frozen=True, kw_only=True):
    in_the_field: bool
    trained: dict[str, int]
    untrained: dict[str, int]
    near: list[str]
    """A Panic roll starts with these ticked. Only the Handler says who is near."""


@view_model("agents/skills.html")
def skills(play: Play, id: CharacterId) -> Skills:
    points = dict.fromkeys(play.content.skills, 0) | play.agent(id).skills
    return Skills(
        in_the_field=play.agent(id).in_the_field,
        trained={skill: n for skill, n in points.items() if n},
        untrained={skill: n for skill, n in points.items() if not n},
        near=in_the_field(play, id) if play.seat.is_gm else [],
    )


class Losses(Record, frozen=True):
    losses: dict[str, Word]


@view_model("prompts/lose_skill.html")
def losses(play: Play, id: CharacterId) -> Losses:
    """Says what each Skill would lose, of those that have something to lose."""
    agent = play.agent(id)
    return Losses(
        {
            skill: msg("loses its Expertise") if skill in agent.expertise else f"{n} → {n - 1}"
            for skill, n in (dict.fromkeys(play.content.skills, 0) | agent.skills).items()
            if n or skill in agent.expertise
        }
    )


class Chapters(Record, frozen=True, kw_only=True):
    fallen: dict[str, int]
    feats: list[str]
    bag: list[tuple[str, str]]
    """Each item has its kind and its id."""
    dossier: dict[str, str]


@view_model("agents/chapters.html")
def chapters(play: Play, id: CharacterId) -> Chapters:
    agent, talents = play.agent(id), play.content.talents
    return Chapters(
        fallen={} if agent.dead else fallen_tokens(play),
        feats=[each for each, talent in talents.items() if any(one.to is To.FEAT for one in talent.modifiers)],
        bag=[(item_term(play, item).kind, item) for item in agent.bag],
        dossier=DOSSIER,
    )


class Identity(Record, frozen=True, kw_only=True):
    dossier: dict[str, str]


@view_model("dialogs/identity.html")
def identity(_play: Play) -> Identity:
    return Identity(dossier=DOSSIER)


class Gear(Record, frozen=True, kw_only=True):
    bag: dict[str, Term]


@view_model("dialogs/gear.html")
def gear(play: Play, id: CharacterId | None = None) -> Gear | None:
    return Gear(bag={item: item_term(play, item) for item in play.agent(id).bag}) if id else None


class Paper(Record, frozen=True, kw_only=True):
    sheet: Agent
    blank: bool
    traumas: int
    harm: list[tuple[int, Word, list[Word]]]
    """Each row has its level, its penalty and its wounds."""
    slots: list[Word]


@view_model("agents/paper.html")
def paper(play: Play, id: CharacterId | None = None) -> Paper:
    agent = play.agent(id) if id else Agent(stress=0, kit=tuple(play.content.kit))
    return Paper(
        sheet=agent,
        blank=not id,
        traumas=trauma_count(play, id) if id else 0,
        harm=[
            (level, felt_penalty(level), [wound.text or msg("Harm") for wound in agent.harm if wound.level == level])
            for level in (3, 2, 1)
        ],
        slots=[*(item_term(play, item) for item in agent.bag), *[""] * (play.numbers.bag_slots - len(agent.bag))],
    )
