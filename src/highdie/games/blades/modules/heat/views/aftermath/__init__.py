"""Builds the view models of a payoff's heat, and of entanglements."""

from collections.abc import Mapping
from fractions import Fraction

from highdie.engine.hooks import view_model
from highdie.engine.levels import Band
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Look, SheetView, Viewer
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.crew.politics import faction_tier
from highdie.games.blades.modules.crew.views.aftermath import Tracks, scale, worth
from highdie.games.blades.modules.heat.content import HEAT_KINDS, EntanglementId, WayOut
from highdie.games.blades.modules.heat.entanglements import TROUBLE, Entangled, TroubleComes, likely_factions
from highdie.games.blades.modules.heat.ways_out import ways_out
from highdie.games.blades.moves.past_scores import latest_score
from highdie.games.blades.moves.presence import present
from highdie.games.blades.play import Play
from highdie.games.blades.views.aftermath import Choice, PhaseNote, scoundrel_choices

_KINDS = ("pick_entanglement", "entanglement")


@view_model("aftermath/heat_tracks.html", slot="crew-tracks")
def tracks(_play: Play, viewer: Viewer) -> Tracks:
    return Tracks(viewer.sheet("crew"))


class Exposure(Record, frozen=True):
    exposures: list[tuple[int, int, Word]]
    causes: list[tuple[str, Word, int]]


@view_model("aftermath/exposure.html", slot="payoff")
def exposure(play: Play, viewer: Viewer, p: SheetView, heat: int = 0) -> Exposure:
    boxes = {
        "high_profile": msg("High-profile target"),
        "hostile_turf": msg("Hostile turf"),
        "killing": msg("Someone died"),
    }
    return Exposure(scale(play, "exposures", heat), [(box, boxes[box], worth(viewer, p, box, "heat")) for box in boxes])


class Trouble(Record, frozen=True):
    kinds: tuple[str, ...]
    waiting: bool
    picks: list[tuple[Word, ...]]
    """The players are told that the GM is choosing among these."""
    had: bool
    fallout: tuple[Word, ...]


@view_model("aftermath/entanglement.html")
def trouble(play: Play, viewer: Viewer) -> Trouble:
    picks = () if viewer.gm else play.prompts(TroubleComes, "aftermath").values()
    had, score = TROUBLE(play).troubled, latest_score(play)
    return Trouble(
        kinds=_KINDS,
        waiting=any(each["prompt"] in _KINDS for each in viewer.prompts),
        picks=[tuple(Term("entanglements", id) for id in each.options) for each in picks],
        had=had,
        fallout=play.state.scores[score].fallout if had and score else (),
    )


RESULT_VIEW = view_model("results/entanglement.html")(trouble.build)


class Way(Record, frozen=True):
    label: Word
    hint: Word
    step: Mapping[str, object]
    has_form: bool
    costs: bool = False


class Ways(Record, frozen=True):
    involved: list[Word]
    ways: list[Way]


@view_model("prompts/entanglement.html")
def ways(play: Play, viewer: Viewer, faced: Entangled) -> Ways:
    faction = None if faction_tier(play, faced.faction) is None else faced.faction
    character = faced.character if faced.character in play.state.characters else None
    found = []
    for choice, way in (
        ways_out(play, faced.entanglement) if faced.entanglement in HEAT_KINDS(play).entanglements else {}
    ).items():
        step = {"entanglement": faced.entanglement, "choice": choice, "faction": faction, "character": character}
        look = viewer.preview({**step, "move": "resolve_entanglement"})
        has_form = bool(look.objection or look.hands or way.suffers or way.hands_over)
        label = play.words("entanglements", faced.entanglement, choice) or choice
        found.append(Way(label, _hint(way, look), step, has_form, not has_form and bool(way.pay or way.do)))
    involved = [*([play.name("factions", faction)] if faction else []), *([play.who(character)] if character else [])]
    return Ways(involved, found)


def _hint(way: WayOut, look: Look) -> Word:
    if look.objection or not look.first:
        return look.objection.text if look.objection else ""
    if look.hands:
        return msg("A fortune roll")
    if way.suffers:
        return msg("Consequences for whoever is taken")
    if way.hands_over:
        return msg("Heat clears, and the law has them")
    if way.brings:
        return msg("Brings {entanglement}", entanglement=Term("entanglements", way.brings))
    coin, rep = look.first.read("result.coin"), look.first.read("result.rep")
    if way.changes("crew.rep"):
        return msg("{coin} coin, {rep} rep", coin=coin, rep=rep) if way.changes("crew.coin") else msg("{n} rep", n=rep)
    return (
        msg("{n} coin", n=coin)
        if way.changes("crew.coin")
        else " · ".join(look.first.remarks) or msg("Play it out at the table")
    )


class Resolving(Record, frozen=True):
    way: WayOut
    by_tier: bool
    moves_status: bool
    likely: list[str]
    scoundrels: list[Choice]
    taken: str | None


@view_model("forms/resolve_entanglement.html")
def resolving(
    play: Play, viewer: Viewer, entanglement: EntanglementId, choice: str, character: CharacterId | None = None
) -> Resolving | None:
    if not (way := ways_out(play, entanglement).get(choice)):
        return None
    usual = min(present(play), key=lambda id: id not in viewer.mine, default=None) if way.suffers else None
    scoundrels = scoundrel_choices(play, play.scoundrels())
    likely = likely_factions(play, entanglement)
    return Resolving(way, way.by_tier, way.moves_status, likely, scoundrels, character or usual)


class Bringing(Record, frozen=True):
    likely: list[str] | None = None
    """The entanglement usually comes from these factions. This is None if it comes from no faction."""
    scoundrels: list[Choice] = []


@view_model("forms/bring_entanglement.html")
def bringing(play: Play, entanglement: EntanglementId | None = None) -> Bringing:
    if not entanglement:
        return Bringing()
    chosen = HEAT_KINDS(play).entanglements[entanglement]
    caught = play.scoundrels() if any(each.suffers for each in chosen.ways.values()) else ()
    return Bringing(likely_factions(play, entanglement) if chosen.statuses else None, scoundrel_choices(play, caught))


class Column(Record, frozen=True):
    rows: list[tuple[Word, str, Fraction]]


@view_model("forms/entanglement.html")
def column(play: Play, look: Look) -> Column:
    rows = {band: play.rules.die.span(band) for band in (Band.BAD, Band.PARTIAL, Band.FULL)}
    found: list[tuple[Word, str, Fraction]] = []
    for band, faces in rows.items():
        if end := look.given("result.band", band.value):
            bands = (band, Band.CRITICAL) if band is Band.FULL else (band,)
            found.append(
                (faces, end.outcome, sum((look.chance("result.band", each.value) for each in bands), Fraction()))
            )
    return Column(found)


def _unanswered(play: Play) -> Word:
    waiting = any(play.prompts(kind, "aftermath") for kind in (Entangled, TroubleComes))
    return msg("An entanglement has not been answered, and stays open.") if waiting else ""


UNANSWERED = PhaseNote("entanglement", _unanswered)
