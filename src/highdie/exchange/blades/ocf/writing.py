"""Writes an imported sheet as the file that it came from, changed only by what has been played since."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy

from msgspec import UNSET

from highdie.engine import limits
from highdie.engine.data.parsing import convert
from highdie.engine.data.paths import Path
from highdie.engine.errors import Malformed
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Json, Record, replace
from highdie.engine.state import Origin
from highdie.exchange.blades.ocf.documents import read
from highdie.exchange.blades.ocf.drafting import ID
from highdie.exchange.blades.ocf.drafting_crew import draft_crew
from highdie.exchange.blades.ocf.drafting_scoundrel import draft_scoundrel
from highdie.exchange.blades.ocf.vocabulary import VERSION
from highdie.exchange.blades.whole import INSTALLED
from highdie.exchange.files import File
from highdie.exchange.intake import Intake
from highdie.games.blades.play import Play

if "factions" in INSTALLED:
    from highdie.games.blades.modules.factions.sheet import FACTION, Faction


class _Kept(Record, frozen=True, kw_only=True):
    """Holds what the reader remembered of a sheet."""

    file: dict[str, object] = {}
    bundle: dict[str, Json] = {}
    place: int = limits.NUMBER
    of: int = 0
    baseline: object = None


def write(play: AnyPlay, owners: Sequence[Path]) -> dict[str, object]:
    """Writes one sheet as a character file, and several as a bundle."""
    kept = {owner: _kept(play, owner) for owner in owners}
    files: list[dict[str, Json]] = [
        _file(play, owner, kept[owner]) for owner in sorted(owners, key=lambda owner: kept[owner].place)
    ]
    # The rest of a bundle was not necessarily meant for the player whose sheet was in it.
    first = next((each for each in kept.values() if each.bundle and play.seat.is_gm), _Kept())
    if len(files) == 1 and first.of != 1:
        return files[0]
    packs = list(first.bundle.get("packs", ()))
    for pin in (pin for file in files for pin in file["packs"]):
        # A pack given as a whole release does not say here which it is, so it may be this one.
        if not any("release" in each or pin.items() <= each.items() for each in packs):
            packs.append(pin)
    return {"specVersion": VERSION, **first.bundle, "characters": files, "packs": packs}


def baseline(play: AnyPlay, owner: Path, document: Json) -> object:
    """Drafts a sheet that was just read, so that an export can tell what has been played since.

    The factions are as the file had them, so what else the table knows of them counts as a change.
    """
    in_file = document.get("factions", {}).items()
    factions = {id: Faction(**each | {"name": FACTION(play, id).name}) for id, each in in_file}
    return _draft(play, owner, document["file"], factions)


def _draft(play: AnyPlay, owner: Path, original: dict[str, object], factions: Mapping[str, "Faction"]) -> object:
    assert isinstance(play, Play)
    original = deepcopy(original)
    made = draft_crew(play, original, factions) if owner == ("crew",) else draft_scoundrel(play, owner, original)
    # As a store gives it back, with lists for tuples, so that two drafts can be compared.
    return json.loads(json.dumps(made))


def merged(original: Json, before: Json, now: Json) -> Json:
    """Gives the original with the changes from `before` to `now`. UNSET is a value that is not there."""
    if before == now:
        return original
    given = [each for each in (original, before, now) if each is not UNSET]
    if original is UNSET or len({type(each) for each in given}) > 1:
        return now
    if isinstance(original, dict):
        before, now = before or {}, now or {}
        pairs = ((key, merged(*(each.get(key, UNSET) for each in (original, before, now)))) for key in original | now)
        kept = {key: value for key, value in pairs if value is not UNSET}
        return kept or UNSET
    if isinstance(original, list) and all(isinstance(item, dict) for each in given for item in each):
        original, before, now = (_keyed(each or []) for each in (original, before, now))
        gone = before.keys() - now.keys()
        items = [merged(*(each.get(key, UNSET) for each in (original, before, now))) for key in original | now]
        return [item for key, item in zip(original | now, items, strict=True) if item and key not in gone] or UNSET
    return now


def _keyed(items: list[dict[str, object]]) -> dict[tuple[str, int], object]:
    """Keys a list's entries by their id and its picks by their option, each with a count, since one may be repeated."""
    seen: Counter[str] = Counter()
    keyed: dict[tuple[str, int], object] = {}
    for item in items:
        name = str(item.get("id", item.get("option")))
        seen[name] += 1
        keyed[name, seen[name]] = item
    return keyed


def _kept(play: AnyPlay, owner: Path) -> _Kept:
    """Gives what was remembered of a sheet's file.

    A file may hold what its owner never showed the table, so only they and the GM get it back.
    """
    origin: Origin | None = play.state.origins.get("-".join(owner))
    may = play.holds(owner[1]) if owner[0] == "characters" else play.seat.is_gm
    if origin and origin.format == ID and may:
        # The move that stores a file takes any data, so one that does not read is of no use.
        with suppress(Malformed):
            kept = convert(origin.document, _Kept)
            whole = {"specVersion": VERSION, **kept.bundle, "characters": [kept.file]}
            file = File("", json.dumps(whole).encode())
            read([file], Intake(play))
            if file.located == whole:
                return replace(kept, baseline=origin.baseline)
    return _Kept()


def _file(play: AnyPlay, owner: Path, kept: _Kept) -> Json:
    now = _draft(play, owner, kept.file, FACTION.all(play) if "factions" in INSTALLED else {})
    return merged(kept.file, kept.baseline, now) if kept.file else now
