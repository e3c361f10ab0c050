"""Builds the view models for the pages that list the Agents."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.words import Word, msg
from highdie.games.black_light.moves.recruiting import ready_made_taken
from highdie.games.black_light.offers import departed, in_the_field
from highdie.games.black_light.play import Play


class Team(Record, frozen=True, kw_only=True):
    team: list[str]


def team(play: Play, id: str = "", character: str = "") -> Team:
    """Lists the Agents in the field, without the one whom a slip or a form is about."""
    return Team(team=in_the_field(play, id or character))


PRESSURE = view_model("agents/pressure.html")(team)
CALL_FOR_PANIC = view_model("forms/call_for_panic.html")(team)
CALL_FOR_STRESS = view_model("forms/call_for_stress.html")(team)
DEAL_STRESS = view_model("forms/deal_stress.html")(team)
PANIC = view_model("forms/panic.html")(team)
PANIC_DUE = view_model("prompts/panic.html")(team)
WHO_IS_NEAR = view_model("prompts/near.html")(team)


class EmptyStage(Team, frozen=True, kw_only=True):
    has_rolled: bool


@view_model("agents/empty_stage.html")
def empty_stage(play: Play) -> EmptyStage:
    return EmptyStage(
        team=in_the_field(play), has_rolled=any(each.last_roll for each in play.state.characters.values())
    )


class Party(Record, frozen=True, kw_only=True):
    present: list[str]
    gone: dict[str, Word]


@view_model("agents/party.html")
def party(play: Play) -> Party:
    """Lists the Agents. One who has left the field keeps their place while a prompt about them is open."""
    gone = {id: _fate(play, id) for id in departed(play) if not play.agent(id).prompts}
    return Party(present=[id for id in play.state.characters if id not in gone], gone=gone)


def _fate(play: Play, id: str) -> Word:
    agent = play.agent(id)
    return msg("dead") if agent.dead else msg("lost to the Void") if agent.lost else msg("out of the field")


class ReadyMades(Record, frozen=True, kw_only=True):
    free: list[str]


@view_model("agents/ready_made.html")
def ready_mades(play: Play) -> ReadyMades:
    return ReadyMades(free=[id for id in play.content.ready_made if not ready_made_taken(play, id)])
