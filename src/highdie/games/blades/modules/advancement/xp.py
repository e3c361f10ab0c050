"""A scoundrel marks xp, and spends the advance that a full track earns."""

from typing import Annotated, ClassVar

from msgspec import Meta

from highdie.engine.errors import Malformed, unknown
from highdie.engine.game import derived
from highdie.engine.handles import AddedFields, AddedKinds, AddedNumbers
from highdie.engine.hooks import after
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Id, Length, Name, Record, Sheet, Shown
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.bonuses import bonus_to, bonuses_for
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.moves.abilities import take_ability
from highdie.games.blades.moves.action import dared
from highdie.games.blades.moves.ratings import action_rating, add_dot, top_rating
from highdie.games.blades.play import Play
from highdie.games.blades.recap import TurningPoints
from highdie.games.blades.targets import ON_THE_SHEET, Target

PLAYBOOK_TRACK = "playbook"


class XpTrigger(Record, frozen=True, kw_only=True):
    from_playbook: bool = False
    """The playbook's `trigger` text stands in for its own."""


class XpFields(Sheet, frozen=True, kw_only=True):
    xp: Shown[dict[str, int]] = {}
    own_trigger: Shown[Name] = ""
    """This trigger was written in, and stands in for the playbook's."""


XP_SHEET = AddedFields("characters.*", XpFields)


class XpNumbers(Record, frozen=True, kw_only=True):
    attribute_xp: Length
    playbook_xp: Length
    action_cap: Length
    trigger_xp: Length
    xp_carries_over: bool


XP_NUMBERS = AddedNumbers(XpNumbers)


class XpKinds(Record, frozen=True, kw_only=True):
    xp_triggers: dict[Id, XpTrigger] = {}


XP_KINDS = AddedKinds(XpKinds)
TO_ACTION_CAP = Target(
    "action_cap",
    msg("A higher cap on action ratings"),
    msg("Raises the highest rating that an advance can buy."),
    ON_THE_SHEET,
    amount=1,
)
TO_XP_BOXES = Target("xp_boxes", msg("Longer xp tracks"), msg("Adds boxes to each xp track."), ON_THE_SHEET, amount=2)
XP_TURNS = TurningPoints("advancement", late_moves=("advance",))


class SpendAdvance(Prompt, frozen=True, kw_only=True, tag="advance"):
    can_wait: ClassVar[bool] = True
    track: Shown[str]

    def question(self) -> Message:
        return msg("Spend an advance in {track}", track=track_name(self.track))


def track_name(track: str) -> Term:
    return Term("tracks" if track == PLAYBOOK_TRACK else "attributes", track)


def xp_tracks(play: Play) -> list[str]:
    return [*play.content.attributes, PLAYBOOK_TRACK]


def xp_boxes(play: Play, character: str, track: str) -> int:
    if track not in xp_tracks(play):
        raise unknown(msg("xp track"), track, xp_tracks(play))
    usual = XP_NUMBERS(play).playbook_xp if track == PLAYBOOK_TRACK else XP_NUMBERS(play).attribute_xp
    return max(1, usual + bonus_to(play, character, TO_XP_BOXES)) if character in play.state.characters else usual


XP = Track("characters.*.xp.*", msg("An xp track"), xp_boxes)


@derived("characters.*.xp")
def every_track(play: Play, character: str) -> dict[str, int]:
    return dict.fromkeys(xp_tracks(play), 0) | XP_SHEET(play, character).xp


@step
def xp_marked(play: Play, character: str, track: str) -> int:
    """Gives the xp that counts toward an advance on one track."""
    return XP_SHEET(play, character).xp.get(track, 0)


@step
def earn_xp(play: Play, character: str, track: str, amount: int) -> None:
    """Marks xp. A full track clears and owes an advance, which can wait."""
    for _ in range(play.fill(XP, character, track, by=amount, carry=XP_NUMBERS(play).xp_carries_over)):
        play.ask("characters", character, prompt=SpendAdvance(track=track))
        play.remark(msg("{name} earns an advance in {track}", name=play.who(character), track=track_name(track)))


@move(by=OWNER)
def mark_xp(play: Play, character: CharacterId, track: Name, amount: Annotated[int, Meta(ge=-100, le=100)] = 1) -> None:
    """Marks xp on an attribute's track or the playbook's."""
    earn_xp(play, character, track, amount)
    play.tell(msg("{name} marks xp", name=play.who(character)))


def action_cap(play: Play, character: str) -> int:
    return XP_NUMBERS(play).action_cap + bonuses_for(play, character).total(TO_ACTION_CAP.id)


ACTION_CAP = derived("characters.*.action_cap")(action_cap)


def cap_on(play: Play, character: str, action: str) -> int:
    """Gives the highest rating that xp can buy in one action, which an ability may lift past the usual cap."""
    return max(action_cap(play, character), top_rating(play, character, action))


@move(by=OWNER)
def advance(
    play: Play,
    character: CharacterId,
    action: ActionId | None = None,
    ability: Name = "",
    choice: ActionId | None = None,
) -> None:
    """Spends an attribute's advance on a dot under it, or the playbook's on an ability and any `choice` it asks."""
    name, ability = play.who(character), play.listed("abilities", ability)
    if bool(action) == bool(ability):
        raise Malformed(msg("An advance buys either an action dot or an ability."))
    if action is None:
        _spend(play, character, PLAYBOOK_TRACK)
        take_ability(play, character, ability, choice)
        advance_bought(play, character, PLAYBOOK_TRACK, 0, owed=True)
        play.tell(msg("{name} gains {ability}", name=name, ability=Term("abilities", ability)))
        return
    _spend(play, character, track := play.content.actions[action].attribute or PLAYBOOK_TRACK)
    if action_rating(play, character, action) >= (cap := cap_on(play, character, action)):
        play.forbid("rating_capped", msg("An action cannot be advanced past {cap}.", cap=cap))
    add_dot(play, character, action)
    advance_bought(play, character, track, action_rating(play, character, action), owed=True)
    play.tell(msg("{name} gains a dot in {action}", name=name, action=Term("actions", action)))


@step
def advance_bought(play: Play, character: str, track: str, rating: int, *, owed: bool) -> None:
    """Runs after xp buys a `rating`, which is 0 for an ability. `owed` says that a full track paid for it."""


def _spend(play: Play, character: str, track: str) -> None:
    owed = [id for id, each in play.waiting(character, SpendAdvance).items() if each.track == track]
    if not owed:
        name = play.who(character)
        play.forbid("no_advance", msg("{name} has no advance to spend in {track}.", name=name, track=track_name(track)))
    play.answer(character, *owed[:1])


@after(dared)
def _desperate_xp(play: Play, character: str, action: str) -> None:
    earn_xp(play, character, play.content.actions[action].attribute or PLAYBOOK_TRACK, 1)
