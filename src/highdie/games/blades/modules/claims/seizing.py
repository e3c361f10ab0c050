"""The crew seizes and loses claims."""

from highdie.engine.common.clocks import Added
from highdie.engine.errors import Refused
from highdie.engine.moves import ANYONE, Occasion, move, step
from highdie.engine.play import id_taken
from highdie.engine.schema import Count, Id, Name
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.claims.holdings import CLAIM, CLAIM_KINDS, CLAIMS_SHEET, Claim, ClaimKind, claim_kind
from highdie.games.blades.modules.claims.turf import TO_TURF, TURF_NUMBERS
from highdie.games.blades.modules.crew.content import GangTypeId
from highdie.games.blades.modules.crew.sheet import ClaimId
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import FactionId


def claim_name(play: Play, claim: str) -> Word:
    return CLAIM(play, claim).name or Term("claims", claim_kind(play, claim))


def trains_gang(play: Play, kind: str) -> bool:
    """Says whether a kind of claim works for one gang type, which is chosen when it is seized."""
    return any(each.chosen for each in CLAIM_KINDS(play).claims.get(kind, ClaimKind()).modifiers)


@move(by=ANYONE, occasion=Occasion(per=("kind",)))
def seize_claim(
    play: Play,
    kind: Name,
    id: Id | None = None,
    name: Name = "",
    owner: FactionId | None = None,
    enemies: tuple[FactionId, ...] = (),
    gang_type: GangTypeId | None = None,
    square: Count | None = None,
) -> Added:
    """Takes a claim, which costs status with its `owner` and gains some with the owner's `enemies`."""
    kind = play.listed("claims", kind)
    if not kind:
        raise Refused("nothing_chosen", msg("Choose a claim, or write one in."))
    if id in CLAIMS_SHEET(play).claims:
        raise id_taken(str(id))
    if owner in enemies:
        raise Refused("own_enemy", msg("The faction that loses a claim is not one of those who are glad of it."))
    if trains_gang(play, kind) and not gang_type:
        raise Refused("needs_choice", msg("{claim} is for one gang type. Choose which.", claim=Term("claims", kind)))
    held, most = (claim_kind(play, each) for each in CLAIMS_SHEET(play).claims), TURF_NUMBERS(play).most_turf
    if _turf_in(play, kind) and sum(_turf_in(play, each) for each in held) >= most:
        play.forbid("turf_limit", msg("A crew can hold no more than {most} turf.", most=most))
    id = id or play.fresh_id("k", CLAIMS_SHEET(play).claims)
    trained = gang_type if trains_gang(play, kind) else None
    CLAIM.at(play, id).put(Claim(kind=kind, name=name.strip(), owner=owner, gang_type=trained, square=square))
    react_to_seizure(play, owner, enemies)
    play.tell(msg("The crew seizes a claim"), claim_name(play, id))
    return Added(id=id)


@move(by=ANYONE)
def lose_claim(play: Play, claim: ClaimId) -> None:
    """Gives up a claim, and all that it brought."""
    play.tell(msg("The crew loses a claim"), claim_name(play, claim))
    CLAIM.at(play, claim).drop()


def _turf_in(play: Play, kind: str) -> int:
    return sum(
        each.amount for each in CLAIM_KINDS(play).claims.get(kind, ClaimKind()).modifiers if each.to == TO_TURF.id
    )


@step
def react_to_seizure(play: Play, owner: str | None, enemies: tuple[str, ...]) -> None:
    """Applies what a seizure means to the claim's owner, and to the owner's enemies."""
