"""Builds the view models for the forms and drafts of action, group and gathering rolls."""

from highdie.engine.hooks import view_model
from highdie.engine.levels import Position
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import DraftView, Look, Viewer, pool_size
from highdie.engine.words import Word, msg
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.moves.attempt import Attempt, GroupAttempt, Push
from highdie.games.blades.offers import RollOffers, action_offers, common_questions, gathering_offers
from highdie.games.blades.play import Play

NO_OFFERS = RollOffers(toggles=(), special_armor=(), harm={})


class Positions(Record, frozen=True):
    positions: list[Position]


@view_model("blades/position.html")
def positions(_play: Play) -> Positions:
    return Positions(sorted(Position, key=lambda each: -each.rank))


class Team(Record, frozen=True):
    able: list[str]


@view_model("blades/help.html")
def team(play: Play, rolling: tuple[str, ...] = ()) -> Team:
    return Team(_others(play, *rolling))


class ActionForm(Record, frozen=True):
    offers: RollOffers
    able: list[str]
    with_bargain: dict[str, list[Push]]
    """A bargain's die takes the place of a push's."""


@view_model("forms/action.html")
def action_form(play: Play, attempt: Attempt | None, character: CharacterId) -> ActionForm:
    offers = action_offers(play, attempt)[character] if attempt else NO_OFFERS
    pushes = attempt.push if attempt else ()
    others: list[Push] = [each for each in pushes if each is not Push.DIE]
    kept = {"push": others} if Push.DIE in pushes else {}
    return ActionForm(offers, _others(play, character), kept)


class GroupForm(Record, frozen=True):
    offers: dict[str, RollOffers]
    shared: RollOffers
    """The setups of these offers are open to the whole group."""
    everyone: dict[str, Word]
    """Each scoundrel has a few words on their part in the group."""
    names: list[tuple[str, Word]]
    able: list[str]
    own_real_dice: bool
    held_up: list[str]


@view_model("forms/group_action.html")
def group_form(
    play: Play,
    attempt: GroupAttempt | None,
    look: Look,
    leader: CharacterId,
    members: tuple[CharacterId, ...] = (),
    draft: DraftView | None = None,
) -> GroupForm:
    offers = action_offers(play, attempt) if attempt else dict.fromkeys(members, NO_OFFERS)
    faces = draft["faces"] if draft and isinstance(draft["faces"], dict) else {}
    agreed = draft["agreed"] if draft else []
    return GroupForm(
        offers=offers,
        shared=next(iter(offers.values()), NO_OFFERS),
        everyone={
            id: msg("leads") if id == leader else _part(play, id, id in agreed and id in members)
            for id in play.scoundrels()
        },
        names=[(id, play.who(id)) for id in members],
        able=_others(play, leader, *members),
        own_real_dice=bool(draft),
        held_up=[id for id, count in look.hands.items() if faces.get(id) and len(faces[id]) != count],
    )


def _part(play: Play, character: str, joined: bool) -> Word:
    return msg("joined") if joined else "" if play.holds(character) else msg("is asked first")


class GroupDraft(Record, frozen=True):
    invitation: Word


@view_model("drafts/group_action.html")
def group_draft(_play: Play, viewer: Viewer, draft: DraftView) -> GroupDraft:
    mine = {id for id in draft["params"]["members"] if id in viewer.mine}
    return GroupDraft(msg("You are asked") if mine - {*draft["agreed"]} else msg("Open") if mine else msg("Join"))


class Joiner(Record, frozen=True):
    id: str
    joined: bool
    asked: bool
    members: list[str]
    """The group would have these members if this scoundrel joined."""


class Joining(Record, frozen=True):
    joiners: list[Joiner]


@view_model("blades/joining.html")
def joining(play: Play, draft: DraftView) -> Joining:
    members, helper = draft["params"]["members"], draft["params"]["assist"]
    mine = [id for id in _others(play, draft["params"]["leader"]) if play.sheet(id).seat == play.seat.id]
    return Joining(
        [
            Joiner(id, id in members and id in draft["agreed"], id in members, list(dict.fromkeys([*members, id])))
            for id in mine
            if id in members or not (play.seat.is_gm or id == helper)
        ]
    )


class Hand(Record, frozen=True):
    id: str
    dice: int
    unasked: bool
    entered: int
    """This many of the hand's real dice have been entered."""


class Hands(Record, frozen=True):
    hands: list[Hand]


@view_model("blades/hands.html")
def hands(play: Play, look: Look, draft: DraftView | None = None) -> Hands:
    faces = draft["faces"] if draft and isinstance(draft["faces"], dict) else {}
    named = [id for id in draft["params"]["members"] if id not in draft["agreed"]] if draft else []
    unasked = [id for id in named if draft and play.sheet(id).seat != play.sheet(draft["params"]["leader"]).seat]
    pools = {id: pool_size(look.breakdown(f"dice.{id}")) for id in look.hands}
    return Hands([Hand(id, dice, id in unasked, len(faces.get(id, ()))) for id, dice in pools.items()])


class Questions(Record, frozen=True):
    questions: list[str]


@view_model("blades/question.html")
def question(play: Play, character: CharacterId) -> Questions:
    return Questions([*play.playbook(character).questions, *common_questions(play)])


@view_model("forms/gather_information.html")
def gathering_form(play: Play, character: CharacterId, action: ActionId) -> ActionForm:
    return ActionForm(gathering_offers(play, character, action), [], {})


def _others(play: Play, *rolling: str) -> list[str]:
    return [id for id in play.scoundrels() if id not in rolling]
