"""Builds the view model of a claim's income."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.words import Word
from highdie.games.blades.modules.claims.seizing import claim_name
from highdie.games.blades.modules.crew.politics import at_war
from highdie.games.blades.modules.crew.sheet import ClaimId
from highdie.games.blades.play import Play


class Income(Record, frozen=True):
    name: Word
    halved: bool


@view_model("forms/claim_income.html")
def income(play: Play, claim: ClaimId) -> Income:
    return Income(claim_name(play, claim), at_war(play))
