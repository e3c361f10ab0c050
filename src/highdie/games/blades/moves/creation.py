"""Bringing a scoundrel to the table."""

from highdie.engine.common.clocks import Added
from highdie.engine.moves import ANYONE, move
from highdie.engine.schema import Id, Name, Number
from highdie.engine.words import Wording, msg
from highdie.games.blades.content import ActionId, ReadyMadeId
from highdie.games.blades.play import Play


@move(by=ANYONE)
def add_character(
    play: Play,
    name: Name = "",
    actions: dict[ActionId, Number] = {},  # noqa: B006
    id: Id | None = None,
    alias: Name = "",
    ready_made: ReadyMadeId | None = None,
) -> Added:
    """Writes in a scoundrel as they stand, or takes a ready-made one. They belong to the seat that does so."""
    if ready_made:
        words = Wording(play.rules.texts)
        name = name or words.term("ready_made", ready_made)
        alias = alias or words.term("ready_made", ready_made, "alias")
        actions = play.content.ready_made[ready_made].actions | actions
    id = play.add("characters", id, name=name.strip(), alias=alias.strip(), actions=actions, seat=play.seat.id)
    play.tell(msg("{name} joins the crew", name=play.name("characters", id)))
    return Added(id=id)
