"""A conspicuous creation brings heat, once in each score."""

from highdie.engine.hooks import after
from highdie.games.blades.modules.crafting.devices import CRAFTING_SHEET, CREATION, drawbacks_of
from highdie.games.blades.modules.crafting.making import creation_used
from highdie.games.blades.modules.heat.heat import add_heat
from highdie.games.blades.moves.phases import end_score
from highdie.games.blades.play import Play


@after(creation_used)
def _noticed(play: Play, character: str, creation: str) -> None:
    made = CREATION(play, character, creation)
    if (heat := sum(each.heat for each in drawbacks_of(play, made.drawbacks))) and not made.noticed:
        CREATION.at(play, character, creation).set(noticed=True)
        add_heat(play, heat)


@after(end_score)
def _forgotten(play: Play) -> None:
    for character, sheet in CRAFTING_SHEET.all(play).items():
        for creation in sheet.creations:
            CREATION.at(play, character, creation).set(noticed=False)
