"""Experience and advances."""

from typing import Annotated, ClassVar

from msgspec import Meta

from highdie.engine.errors import Malformed, unknown
from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Shown
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import ActionId, To
from highdie.games.blades.moves.abilities import take_ability
from highdie.games.blades.moves.ratings import DOTS, action_rating
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import PLAYBOOK_TRACK


class SpendAdvance(Prompt, frozen=True, kw_only=True, tag="advance"):
    can_wait: ClassVar[bool] = True
    track: Shown[str]

    def question(self) -> Message:
        return msg("Spend an advance in {track}", track=track_name(self.track))


def track_name(track: str) -> Term:
    return Term("tracks" if track == PLAYBOOK_TRACK else "attributes", track)


def xp_tracks(play: Play) -> list[str]:
    return [*play.content.attributes, PLAYBOOK_TRACK]


def xp_boxes(play: Play, _character: str, track: str) -> int:
    if track not in xp_tracks(play):
        raise unknown(msg("xp track"), track, xp_tracks(play))
    return play.numbers.playbook_xp if track == PLAYBOOK_TRACK else play.numbers.attribute_xp


XP = Track("characters.*.xp.*", msg("An xp track"), xp_boxes)


@derived("characters.*.xp")
def every_track(play: Play, character: str) -> dict[str, int]:
    return dict.fromkeys(xp_tracks(play), 0) | play.sheet(character).xp


def earn_xp(play: Play, character: str, track: str, amount: int) -> None:
    """A full track clears and owes an advance, which can wait."""
    for _ in range(play.fill(XP, character, track, by=amount, carry=play.numbers.xp_carries_over)):
        play.ask("characters", character, prompt=SpendAdvance(track=track))
        play.remark(msg("{name} earns an advance in {track}", name=play.who(character), track=track_name(track)))


@move(by=OWNER)
def mark_xp(play: Play, character: CharacterId, track: Name, amount: Annotated[int, Meta(ge=-100, le=100)] = 1) -> None:
    """Marks xp on an attribute's track or the playbook's."""
    earn_xp(play, character, track, amount)
    play.tell(msg("{name} marks xp", name=play.who(character)))


def action_cap(play: Play, character: str) -> int:
    return play.numbers.action_cap + bonuses_for(play, character).total(To.ACTION_CAP)


ACTION_CAP = derived("characters.*.action_cap")(action_cap)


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
        play.tell(msg("{name} gains {ability}", name=name, ability=Term("abilities", ability)))
        return
    _spend(play, character, play.content.actions[action].attribute)
    if action_rating(play, character, action) >= (cap := action_cap(play, character)):
        play.forbid("rating_capped", msg("An action cannot be advanced past {cap}.", cap=cap))
    play.put(*DOTS.path(character, action), value=DOTS.value(play, character, action) + 1)
    play.tell(msg("{name} gains a dot in {action}", name=name, action=Term("actions", action)))


def _spend(play: Play, character: str, track: str) -> None:
    owed = [id for id, each in play.waiting(character, SpendAdvance).items() if each.track == track]
    if not owed:
        name = play.who(character)
        play.forbid("no_advance", msg("{name} has no advance to spend in {track}.", name=name, track=track_name(track)))
    play.answer(character, *owed[:1])
