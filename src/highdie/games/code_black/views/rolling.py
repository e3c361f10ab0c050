"""Offers tactics in a roll's form, and tells its chance of being Noticed."""

from collections.abc import Iterator
from fractions import Fraction

from highdie.engine.hooks import view_model
from highdie.engine.levels import Position
from highdie.engine.moves import Params
from highdie.engine.schema import Record, replace
from highdie.engine.state import CharacterId
from highdie.engine.viewer import EntryView, Look, Viewer
from highdie.engine.what_now import RIGHT_NOW, Option, Values, by
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import RISKS, acting, options
from highdie.games.code_black.moves.rolls import venture_of
from highdie.games.code_black.offers import OperativeStatus, TacticOffers, offers_for, standing, tactic_offers, zones
from highdie.games.code_black.sheets import STEALTH, Aim, Alert, Approach, Tactics
from highdie.games.code_black.tracking import alert_of, is_noticed, tracking
from highdie.games.code_black.ventures import Venture


class Rolling(Record, frozen=True, kw_only=True):
    offers: TacticOffers | None


def rolling(play: Play, params: Params | None) -> Rolling:
    return Rolling(offers=tactic_offers(play, params))


POSITION = view_model("code_black/position.html", slot="position")(rolling)
OPTIONS = view_model("code_black/roll_options.html", slot="roll-options")(rolling)


class Chance(Record, frozen=True, kw_only=True):
    odds: Fraction
    answerable: bool
    still: bool


@view_model("code_black/roll_odds.html", slot="roll-odds")
def chance(play: Play, params: Params | None, look: Look) -> Chance | None:
    """Gives the chance that a roll leaves someone who makes it Noticed, or having to answer that."""
    if params is None or not tracking(play) or not look.has_odds:
        return None
    rollers, landed, nearly = set(venture_of(params).rollers), Fraction(), Fraction()
    for band, odds in look.odds("result.band").items():
        after = look.given("result.band", band)
        if after and rollers & set(after.read("score.noticed")):
            landed += odds
        elif after and rollers & set(after.read("score.nearly_noticed")):
            nearly += odds
    return Chance(odds=landed + nearly, answerable=bool(nearly), still=any(is_noticed(play, each) for each in rollers))


class Footing(Record, frozen=True, kw_only=True):
    level: Alert


@view_model("code_black/footing.html", slot="footing")
def footing(play: Play, position: Position) -> Footing | None:
    return Footing(level=Alert.of(position)) if tracking(play) else None


class Result(Record, frozen=True, kw_only=True):
    landed: bool
    who: OperativeStatus | None


@view_model("results/action.html")
def result(play: Play, entry: EntryView) -> Result:
    character = entry["params"].get("character") or ""
    landed = any(each in STEALTH(play).just_noticed for each in entry["params"].get("members") or [character])
    landed = landed and entry["result"]["position"] != Alert.HIDDEN.position.value
    return Result(landed=landed, who=standing(play, character))


class Shield(Record, frozen=True):
    who: OperativeStatus
    step: Values
    hint: Word
    open: bool
    armored: bool
    """Special armor could keep both from being Noticed."""


class Shields(Record, frozen=True):
    shields: list[Shield]


@view_model("code_black/protect.html", slot="protect")
def shields(play: Play, viewer: Viewer, id: CharacterId) -> Shields:
    def shield(who: OperativeStatus) -> Shield:
        step = by(id, "protect", teammate=who.id, noticed=True)
        look = viewer.preview(step)
        asked = look.first and look.first.read("result.prompt")
        hint = msg("You get to answer it") if asked else msg("It lands on you at once")
        armored = who.nearly_noticed and not viewer.preview(step | {"special_armor": True}).objection
        refusal = look.objection
        return Shield(who, step, refusal.text if refusal else hint, viewer.gm or not refusal, armored)

    others = [who for zone in zones(play) for who in zone.members if who.id != id]
    return Shields([shield(who) for who in others if who.nearly_noticed or who.id in STEALTH(play).just_noticed])


@options("code_black", 40)
def stealth_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    """Offers each aim that has something to work on, with an approach that suits it, and the other approaches."""
    if not tracking(play):
        return
    offers = offers_for(play, Venture((id,), Tactics()), alert_of(play, id))
    for aim in (each.id for each in offers.aims if each.relevant):
        params: Values = {"aim": aim, "approach": Approach.LOUD if aim == Aim.ELIMINATE_HUNTERS else Approach.STEALTH}
        yield acting(play, id, RIGHT_NOW, Term("aims", aim), Term("aims", aim, "text"), params, msg("an action roll"))
    attack = next(each for each in offers.approaches if each.id == Approach.STEALTH_ATTACK)
    title, text = Term("approaches", attack.id), Term("approaches", attack.id, "text")
    option = acting(play, id, RISKS, title, text, {"approach": attack.id}, attack.cost or "")
    yield replace(option, barred=attack.barred or "")
    text = Term("approaches", Approach.LOUD, "text")
    yield acting(play, id, RISKS, msg("Go loud"), text, {"approach": Approach.LOUD}, Term("alerts", Alert.HUNTED))
    if not offers.exposed:
        yield Option(RISKS, msg("Leave cover"), "exposed", by(id, "expose"), Term("conditions", "exposed"), "once")
