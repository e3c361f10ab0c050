"""In a group the leader rolls first, and each who follows is asked to roll against the same threats."""

from highdie.engine.errors import Refused
from highdie.engine.hooks import after
from highdie.engine.levels import Position
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Shown, replace
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.words import Message, msg
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.moves.phases import end_score
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.threat_roll.sheets import THREAT_SHEET, Following, NamedThreat, ThreatAttempt


class FollowTheLeader(Prompt, frozen=True, kw_only=True, tag="follow_leader"):
    leader: Shown[str] = ""
    action: Shown[str] = ""
    position: Shown[Position] = Position.RISKY
    goal: Shown[Name] = ""
    threats: Shown[tuple[NamedThreat, ...]] = ()

    def question(self) -> Message:
        return msg("Do you face the same threats?")


def threats_of(play: Play, named: FollowTheLeader | ThreatAttempt) -> tuple[NamedThreat, ...]:
    """Gives threats as a player can name them, without any clock that is secret or has been removed."""
    known = [id for id, each in play.state.clocks.items() if not each.secret]
    return tuple(each if each.clock in known else replace(each, clock=None) for each in named.threats)


def calls_from(play: Play, character: str, leader: str | None) -> dict[str, FollowTheLeader]:
    return {id: each for id, each in play.waiting(character, FollowTheLeader).items() if each.leader == leader}


def answer_the_call(play: Play, attempt: ThreatAttempt) -> ThreatAttempt:
    """Gives the attempt with the leader's own threats, whose secret clocks a follower could not name."""
    if attempt.leader is None:
        return attempt
    calls, leader = calls_from(play, attempt.character, attempt.leader), play.who(attempt.leader)
    if not calls:
        raise _not_called(play, attempt.character, attempt.leader)
    if attempt.group:
        raise Refused("two_leaders", msg("A group has only one leader."))
    same = next((each for each in calls.values() if threats_of(play, each) == threats_of(play, attempt)), None)
    if same is None:
        play.forbid("other_threats", msg("Everyone in {name}'s group faces the same threats.", name=leader))
    if attempt.assist == attempt.leader:
        play.forbid("leader_assists", msg("Only someone outside a group action can assist it."))
    if attempt.clock:
        play.forbid("group_effect", msg("A group's effect is that of its leader's roll."))
    play.answer(attempt.character, *calls)
    play.remark(msg("In {name}'s group", name=leader))
    return replace(attempt, threats=same.threats) if same else attempt


def call_the_group(play: Play, attempt: ThreatAttempt, position: Position) -> None:
    """Asks each member to follow the leader's roll, in place of any earlier call from that leader."""
    call = FollowTheLeader(
        leader=attempt.character, action=attempt.action, position=position, goal=attempt.goal, threats=attempt.threats
    )
    members = [each for each in dict.fromkeys(attempt.group or ()) if each != attempt.character]
    if attempt.assist in members:
        play.forbid("leader_assists", msg("Only someone outside a group action can assist it."))
    for member in members:
        check_in_play(play, member)
        play.answer(member, *calls_from(play, member, attempt.character))
        play.ask("characters", member, prompt=call)
    if members:
        play.remark(msg("Asked to follow: {names}", names=tuple(map(play.who, members))))


def note_leader(play: Play, attempt: ThreatAttempt, roll: str) -> None:
    if attempt.leader:
        THREAT_SHEET.at(play, attempt.character).set(following=Following(leader=attempt.leader, roll=roll))


def led_into(play: Play, leader: str, teammate: str) -> dict[str, Consequence]:
    """Gives a teammate's open consequences that came of following a leader."""
    following = THREAT_SHEET(play, teammate).following
    if not following or following.leader != leader:
        return {}
    waiting = play.waiting(teammate, Consequence).items()
    return {id: each for id, each in waiting if each.roll and each.roll.id == following.roll}


@move(by=OWNER, aloud=True)
def stay_behind(play: Play, character: CharacterId, leader: CharacterId) -> None:
    """Turns down a leader's call, and so takes no part in what the group does."""
    if not (calls := calls_from(play, character, leader)):
        raise _not_called(play, character, leader)
    play.answer(character, *calls)
    play.tell(msg("{name} stays out of {leader}'s group", name=play.who(character), leader=play.who(leader)))


@after(end_score)
def _disband(play: Play) -> None:
    for character in play.state.characters:
        play.answer(character, *play.waiting(character, FollowTheLeader))


def _not_called(play: Play, character: str, leader: str) -> Refused:
    text = msg("{leader} has not asked {name} to follow.", leader=play.who(leader), name=play.who(character))
    return Refused("not_called", text)
