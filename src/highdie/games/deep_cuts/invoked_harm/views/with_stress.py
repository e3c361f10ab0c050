"""Builds the view models of toughing a wound out, of surviving, and of traumas."""

from collections.abc import Iterator

from highdie.engine.harm import FatalHarm, describe_harm
from highdie.engine.hooks import view_model
from highdie.engine.schema import Count, Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Viewer
from highdie.engine.what_now import FREE, RIGHT_NOW, Option, by
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.harm.wounds import HARM_SHEET
from highdie.games.blades.modules.stress.stress import STRESS_SHEET, stress_boxes
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import TROUBLE, options
from highdie.games.deep_cuts.invoked_harm.with_stress.toughness import survival_price, tough_price
from highdie.games.deep_cuts.invoked_harm.with_stress.traumas import INVOKED
from highdie.games.deep_cuts.invoked_harm.wounds import is_toughed


class Price(Record, frozen=True):
    stress: int


@view_model("invoked_harm/tough.html")
def tough(play: Play, id: CharacterId, place: Count) -> Price | None:
    return None if is_toughed(play, id, place) else Price(tough_price(play, id, place))


@view_model("invoked_harm/survive.html", slot="vitals", order=90)
def survival(play: Play, id: CharacterId) -> Price | None:
    price = survival_price(play, id) if play.waiting(id, FatalHarm) else None
    return None if price is None else Price(price)


@view_model("invoked_harm/brink.html", slot="conditions")
def brink(play: Play, id: CharacterId) -> Record | None:
    return Record() if STRESS_SHEET(play, id).stress >= stress_boxes(play, id) else None


class Conditions(Record, frozen=True):
    invoked: dict[str, bool]


@view_model("dialogs/trauma.html")
def conditions(play: Play, id: CharacterId) -> Conditions:
    return Conditions({each: each in INVOKED(play, id).invoked for each in STRESS_SHEET(play, id).trauma})


@options("invoking", 16)
def invoking_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    if play.waiting(id, FatalHarm) and (price := survival_price(play, id)) is not None:
        yield Option(RIGHT_NOW, msg("Survive"), "harm", by(id, "survive"), msg("{n} stress", n=price), "once")
    for place, wound in enumerate(HARM_SHEET(play, id).harm):
        title = msg("Tough out: {wound}", wound=describe_harm(wound.level, wound.text))
        stress = msg("{n} stress", n=tough_price(play, id, place))
        yield Option(TROUBLE, title, "tough-out", by(id, "tough_out", wound=place), stress)
    for condition in STRESS_SHEET(play, id).trauma:
        title = msg("Invoke {condition}", condition=Term("traumas", condition))
        yield Option(TROUBLE, title, "trauma", by(id, "invoke_trauma", condition=condition), FREE)
