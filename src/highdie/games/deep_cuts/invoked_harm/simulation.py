"""The simulator plays Blades' campaign with wounds that get in the way now and then."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from highdie.engine.campaigns import Percent
from highdie.engine.levels import Position
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.harm.wounds import HARM_SHEET
from highdie.games.blades.moves.consequences import ConsequenceKind
from highdie.games.blades.moves.presence import present
from highdie.games.blades.simulation import campaign
from highdie.games.blades.simulation.gm import DANGER
from highdie.games.blades.simulation.players import BladesRun
from highdie.games.blades.simulation.thorough import ThoroughPlayers
from highdie.games.deep_cuts.invoked_harm.wounds import is_toughed


class WoundedPlayers(ThoroughPlayers, frozen=True, kw_only=True):
    invoke_percent: Percent = 30
    tough_percent: Percent = 25
    labels: ClassVar[Mapping[str, Word]] = {
        **ThoroughPlayers.labels,
        "invoke_percent": msg("Rolls on which a wound gets in the way, in percent"),
        "tough_percent": msg("Wounds that are toughed out, in percent"),
    }

    def act(self, run: BladesRun, character: str, position: Position) -> None:
        """A wound that is invoked, and not toughed out, is a complication of its own level."""
        wounds = HARM_SHEET(run.play, character).harm
        if wounds and run.chance(self.invoke_percent):
            place = run.random.randrange(len(wounds))
            if self.can_spare(run, character) and run.chance(self.tough_percent):
                run.tries("tough_out", character=character, wound=place)
            if not is_toughed(run.play, character, place) and run.tries(
                "invoke_harm", character=character, wound=place
            ):
                trouble = {"kind": ConsequenceKind.COMPLICATION, "level": wounds[place].level, "clock": DANGER}
                run.do("consequence", character=character, **trouble)
            run.settle()
        if character in present(run.play):
            super().act(run, character, position)


CAMPAIGN = replace(campaign.CAMPAIGN, players=WoundedPlayers, other_policies=())
