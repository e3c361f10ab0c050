"""Builds the view models for giving a consequence, and for answering one."""

from itertools import islice

from highdie.engine.hooks import view_model
from highdie.engine.levels import Band, Effect
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import EntryView, Look, PromptView, Viewer
from highdie.games.blades.moves.consequences import Consequence, ConsequenceRule, level_at_stake
from highdie.games.blades.moves.last_roll import may_withdraw
from highdie.games.blades.offers import position_is_fixed
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import ActionRoll

_RECENT = 8


class Verdict(Record, frozen=True):
    level: int
    kinds: list[str]
    graded: list[str]
    may_grant: bool


@view_model("blades/verdict.html")
def verdict(play: Play, id: CharacterId) -> Verdict:
    rules, roll = play.rules.each(ConsequenceRule), play.sheet(id).last_roll
    fruitless = bool(roll and roll.band is Band.BAD and not roll.withdrawn and roll.effect is Effect.ZERO)
    return Verdict(level_at_stake(play, id), list(rules), [kind for kind in rules if rules[kind].graded], fruitless)


class Reminder(Record, frozen=True):
    roll: ActionRoll | None
    rolled: EntryView | None


@view_model("prompts/price.html")
def reminder(play: Play, viewer: Viewer, id: CharacterId, prompt: PromptView) -> Reminder:
    entry = next((each for each in islice(viewer.entries(), _RECENT) if each["seq"] == prompt["seq"]), None)
    return Reminder(play.sheet(id).last_roll, entry if entry and isinstance(entry["faces"], list) else None)


class Facing(Record, frozen=True):
    taken: Look
    withdraws: bool


@view_model("prompts/consequence.html")
def facing(play: Play, viewer: Viewer, id: CharacterId, prompt: PromptView, faced: Consequence) -> Facing:
    last = play.sheet(id).last_roll
    withdraws = bool(last and faced.roll and faced.roll.id == last.id) and may_withdraw(last)
    return Facing(viewer.preview({"move": "accept", "character": id, "prompt": prompt["id"]}), withdraws)


class Unsettled(Record, frozen=True):
    id: str
    roll: ActionRoll
    withdraws: bool
    retries: bool


class Aftermath(Record, frozen=True):
    unsettled: Unsettled | None


@view_model("results/action.html")
def aftermath(play: Play, viewer: Viewer, entry: EntryView) -> Aftermath:
    """Finds the roll of this seat's whose price the GM may only say aloud."""
    alone, members = entry["params"].get("character"), entry["params"].get("members", ())
    id = alone or next((each for each in members if each in viewer.mine), None) or members[0]
    roll = play.sheet(id).last_roll if id in play.state.characters and play.holds(id) else None
    if not roll or roll.settled or Band(entry["result"]["band"]).rank >= Band.FULL.rank:
        return Aftermath(None)
    retries = bool(alone) and roll.band is Band.BAD and not position_is_fixed(play)
    return Aftermath(Unsettled(id, roll, may_withdraw(roll), retries))


class Threatened(Record, frozen=True):
    id: str
    threats: list[PromptView]


def teammates_threats(viewer: Viewer, character: str) -> list[PromptView]:
    return [each for each in viewer.prompts if each["prompt"] == "consequence" and each["owner"] != character]


@view_model("dialogs/protect.html")
def protecting(_play: Play, viewer: Viewer, id: CharacterId) -> Threatened:
    return Threatened(id, teammates_threats(viewer, id))
