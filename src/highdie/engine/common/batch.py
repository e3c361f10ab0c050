"""A batch is several moves that are committed, and undone, together."""

from typing import Annotated

from msgspec import Meta

from highdie.engine import limits
from highdie.engine.data.paths import strings_in
from highdie.engine.dice import by_hand
from highdie.engine.errors import Malformed
from highdie.engine.moves import ANYONE, move
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.performing import check_faces_used, check_role, perform, read_params, read_request
from highdie.engine.schema import Json
from highdie.engine.words import msg

Steps = Annotated[tuple[dict[str, Json], ...], Meta(min_length=1, max_length=limits.BATCH)]


@move(by=ANYONE)
def batch(play: AnyPlay, moves: Steps) -> None:
    """Makes each step in turn, each with its own `faces` if any. If one is refused, none is made."""
    if sum(map(len, strings_in(moves))) > limits.BATCH_TEXT:
        raise Malformed(msg("A batch holds at most {limit} characters of text.", limit=limits.BATCH_TEXT))
    dice = play.frames.pop().dice
    for step in moves:
        request = read_request(step)
        inner = play.rules.move(request.move)
        if inner.name in ("batch", "undo", "amend") or request.anyway or request.draft:
            raise Malformed(msg("A batch holds plain moves, and takes `anyway` as a whole."))
        check_role(play, inner)
        perform(play, inner, read_params(play, inner, request.params), dice.with_faces(typed=by_hand(request.faces)))
        check_faces_used(play, request.faces)
        if inner.anonymous or play.audience is not None:
            raise Malformed(msg("A private or an unnamed move is made by itself, and not in a batch."))
