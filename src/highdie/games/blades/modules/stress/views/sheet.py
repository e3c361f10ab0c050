"""Puts stress, resistance and feats on the sheet."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.games.blades.modules.stress.pushing import feat_offers
from highdie.games.blades.modules.stress.resistance import resistance_dice
from highdie.games.blades.modules.stress.stress import Mind, mind_of
from highdie.games.blades.play import Play


class Resistance(Record, frozen=True):
    dice: int


@view_model("stress/attribute.html", slot="attribute-name")
def resistance(play: Play, id: CharacterId, attribute: str) -> Resistance:
    return Resistance(resistance_dice(play, id)[attribute])


class Feat(Record, frozen=True):
    feat: str


@view_model("stress/feat.html", slot="ability")
def feat(play: Play, id: CharacterId, ability: str) -> Feat | None:
    return Feat(ability) if any(each.id == ability for each in feat_offers(play, id)) else None


class Paper(Record, frozen=True):
    mind: Mind


@view_model("stress/paper.html", slot="print", order=10)
def paper(play: Play, book: str = "") -> Paper:
    return Paper(mind_of(play, book))
