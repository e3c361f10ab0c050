"""Offers a choice of faction to the forms that follow a score."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.words import msg
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.play import Play
from highdie.games.blades.views.aftermath import Choice


class FactionChoices(Record, frozen=True):
    choices: list[Choice]


@view_model("aftermath/faction_select.html", slot="faction-select")
def faction_select(play: Play, first: tuple[str, ...] = ()) -> FactionChoices | None:
    """Lists every faction, with some put first."""
    every, choices = FACTION.all(play), list[Choice]()
    for id in dict.fromkeys((*first, *every)):
        tier, status = every[id].tier, f"{every[id].status:+}".replace("-", "−").replace("+0", "0")
        choices.append(
            (id, msg("{name} (tier {tier}, status {status})", name=play.name("factions", id), tier=tier, status=status))
        )
    return FactionChoices(choices) if choices else None
