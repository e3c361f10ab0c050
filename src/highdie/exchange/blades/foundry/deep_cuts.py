"""Reads Foundry's fields for Deep Cuts. While a variant is off, its fields wait on the sheet, with a note."""

from highdie.engine.data.paths import Path
from highdie.engine.words import msg
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose

LOADS = {"Discreet": "light", "Conspicuous": "normal"}
_USUAL_SEGMENTS = 6


def read_edge(body: Loose, intake: Intake, owner: Path) -> None:
    body.skip("edge.max")
    if edge := body.number("edge.value"):
        intake.extend(owner, edge=edge)
        if not _is_on(intake, "threat-roll"):
            intake.note(owner, msg("Edge (Deep Cuts)"), edge)


def read_xp_clocks(body: Loose, intake: Intake, owner: Path) -> None:
    """Reads the xp clocks. A full clock stays a full clock, whatever size the table's are."""
    segments: int = getattr(intake.play.content.numbers, "xp_clock_segments", _USUAL_SEGMENTS)
    ticks, full = body.number("exp_clock.value"), body.number("exp_clock.number")
    body.skip("exp_clock.color")
    body.skip_usual("exp_clock.size", segments)
    if ticks or full:
        intake.extend(owner, xp_store=full * segments + ticks)
    if _is_on(intake, "xp-clocks"):
        return
    if ticks:
        intake.note(owner, msg("Ticks on the xp clock (Deep Cuts)"), ticks)
    if full:
        intake.note(owner, msg("Filled xp clocks (Deep Cuts)"), full)


def _is_on(intake: Intake, variant: str) -> bool:
    return any(each.id == variant for each in intake.play.rules.variants)
