"""Reads characters from blades-in-the-sheets, in versions 1 to 4 and in English, French or Russian."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy

from highdie.engine.data.paths import Path
from highdie.engine.errors import Malformed
from highdie.engine.words import msg
from highdie.exchange.blades import book
from highdie.exchange.blades.belongings import (
    ACTIONS,
    PLAYBOOK_TRACK,
    TRAUMAS,
    Gear,
    marked,
    with_contacts,
    with_gear,
    wounds,
)
from highdie.exchange.blades.book import Title
from highdie.exchange.blades.whole import Scoundrel, with_fields
from highdie.exchange.files import File
from highdie.exchange.formats import Format
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose, listed, whole
from highdie.exchange.names import same_name

_GAMES = ("Blades in the Dark", "Клинки во тьме")
_NEWEST = 4
_ATTRIBUTES = {
    "insight": ("Insight", "Perception", "Чутьё"),
    "prowess": ("Prowess", "Adresse", "Удаль"),
    "resolve": ("Resolve", "Volonté", "Воля"),
}
_NUMBERED = {
    "Playbook": ("Cutter", "Hound", "Leech", "Lurk", "Slide", "Spider", "Whisper"),
    "Heritage": ("Akoros", "The Dagger Isles", "Iruvia", "Severos", "Skovlan", "Tycheros"),
    "Background": ("Academic", "Labor", "Law", "Trade", "Military", "Noble", "Underworld"),
    "Vice": ("Faith", "Gambling", "Luxury", "Obligation", "Pleasure", "Stupor", "Weird"),
}
"""Version 1 stores these as numbers from 1."""
_LOADS = {3: "Light", 5: "Normal", 6: "Heavy", 9: "Encumbered"}
_USUAL = {
    "Monitor.Stress.MaxStress": 9,
    "Monitor.Harm.HealingClock.Size": 4,
    "Playbook.Experience.MaxPoints": 8,
    **{f"Gear.Commitment.MaxBulkByCommitmentOption.{name}": limit for limit, name in _LOADS.items()},
}
_STANDINGS = {1: "rival", 2: "friend"}
_COIN = re.compile(r"(A|\d) Coin")
_GLOSSED = re.compile(r"[^()]*\(([^()]+)\)")


def recognises(file: File) -> bool:
    data = file.mapping
    if {"Playbooks", "SharedItems"} <= data.keys():
        raise file.problem(msg("this is a game file of blades-in-the-sheets; import a character's file"))
    if not {"Dossier", "Monitor", "Talent"} <= data.keys():
        return False
    game = " ".join(str(data.get("GameName") or _GAMES[0]).split())
    if not any(same_name(game, each) for each in _GAMES):
        raise file.problem(msg("this is a blades-in-the-sheets character for “{game}”", game=game[:60]))
    return True


def read(files: Sequence[File], intake: Intake) -> None:
    for file in files:
        with file.blamed():
            _read_character(Loose(deepcopy(file.mapping)), intake)


def _read_character(data: Loose, intake: Intake) -> None:
    name, version = data.text("Dossier.Name"), data.number("Version", 1)
    if version > _NEWEST:
        intake.warn(msg("{name} was saved by a newer blades-in-the-sheets. Check the sheet.", name=name))
    owner = intake.place("characters", name)
    actions, xp = _talent(data)
    rows = ("Lesser", "Moderate", "Severe", "Fatal")
    background = _chosen(data, "Background") or (_NUMBERED["Background"][0] if 1 < version < _NEWEST else "")
    sheet = with_fields(
        Scoundrel(),
        name=name,
        alias=data.text("Dossier.Alias"),
        look=data.text("Dossier.Look"),
        notes="\n\n".join(data.texts("Dossier.Notes") + data.texts("Notebook")),
        playbook=_entry(
            intake, "playbooks", data.text("Playbook.Name") or _numbered(data, "Playbook", "Playbook.Option")
        ),
        heritage=_chosen(data, "Heritage"),
        heritage_detail=data.text("Dossier.Heritage.Description"),
        background=_entry(intake, "backgrounds", background),
        background_detail=data.text("Dossier.Background.Description"),
        vice=_entry(intake, "vices", _chosen(data, "Vice")),
        vice_detail=data.text("Dossier.Vice.Description"),
        actions=marked(actions),
        abilities=tuple(_abilities(data, intake, owner)),
        stress=data.number("Monitor.Stress.CurrentStress"),
        trauma=tuple(_entry(intake, "traumas", _trauma(each)) for each in _traumas(data)),
        harm=wounds(intake, owner, [data.texts(f"Monitor.Harm.Bounded{row}Harms.Items") for row in rows]),
        healing=data.number("Monitor.Harm.HealingClock.Time"),
        xp=marked(xp | {PLAYBOOK_TRACK: data.number("Playbook.Experience.Points")}),
        load=_load(data, intake),
        coin=data.number("Fund.Satchel.Coins"),
        stash=data.number("Fund.Stash.Stash"),
    )
    friends = [
        (_STANDINGS.get(each.number("Closeness"), ""), each.text("Entry")) for _, each in data.each("Rolodex.Friends")
    ]
    intake.put(owner, with_contacts(intake, owner, with_gear(intake, sheet, _gear(data, intake), owner), friends))
    for path, usual in _USUAL.items():
        data.skip_usual(path, usual)
    data.skip("Id", "GameName", "Language", "Gear.IsCommitmentLocked")
    data.note_rest(intake, owner)


def _talent(data: Loose) -> tuple[dict[str, int], dict[str, int]]:
    """Gives the action ratings and each attribute's xp.

    A file's keys are in its own language, so an action that is not named in English is known by its place.
    """
    actions, xp = {}, {}
    given = data.each("Talent.AttributesByName") or data.each("Talent")
    if len(given) != len(ACTIONS):
        raise Malformed(msg("Talent must have three attributes, and it has {count}", count=len(given)))
    attributes = _by_name(given, _ATTRIBUTES) or _by_place(given, ACTIONS)
    for attribute, fields in attributes.items():
        xp[attribute] = fields.number("Experience.Points")
        fields.skip_usual("Experience.MaxPoints", 6)
        rated = fields.each("ActionsByName") or [
            (key, Loose(each)) for key, each in fields.data.items() if "Rating" in Loose(each).data
        ]
        if len(rated) != len(ACTIONS[attribute]):
            raise Malformed(
                msg("{attribute} must have four actions, and it has {count}", attribute=attribute, count=len(rated))
            )
        named = _by_name(rated, {action: (action,) for action in ACTIONS[attribute]})
        if not named and list(attributes) != list(ACTIONS):
            raise Malformed(msg("its keys have been reordered, so the actions cannot be told apart; export it again"))
        for action, rating in (named or _by_place(rated, ACTIONS[attribute])).items():
            actions[action] = rating.number("Rating")
            rating.skip("MaxRating", "PlaybookDefault", "Name")
        fields.skip("Name")
    return actions, xp


def _by_name(given: Sequence[tuple[str, Loose]], names: Mapping[str, Sequence[str]]) -> dict[str, Loose]:
    """Matches fields to ids by name, in the file's order. The result is empty unless every id is matched."""
    named = {
        id: fields
        for key, fields in given
        for id, words in names.items()
        if any(same_name(key, word) for word in words)
    }
    return named if len(named) == len(names) else {}


def _by_place(given: Sequence[tuple[str, Loose]], ids: Iterable[str]) -> dict[str, Loose]:
    return dict(zip(ids, (fields for _, fields in given), strict=True))


def _chosen(data: Loose, what: str) -> str:
    return data.text(f"Dossier.{what}.Name") or _numbered(data, what, f"Dossier.{what}.{what}")


def _numbered(data: Loose, what: str, path: str) -> str:
    names = dict(enumerate(_NUMBERED[what], 1))
    return names[data.number(path)] if whole(data.peek(path)) in names else ""


def _title(intake: Intake, kind: str, name: str) -> Title:
    """Gives the title that a name stands for. A translated name may have the English one after it, in brackets."""
    glossed = _GLOSSED.fullmatch(name)
    known = book.match(intake, kind, Title(name)) or book.id_of(kind, name)
    return Title(name, glossed[1], translated=True) if glossed and not known else Title(name)


def _entry(intake: Intake, kind: str, name: str) -> str:
    return book.match(intake, kind, _title(intake, kind, name)) or name


def _traumas(data: Loose) -> list[object]:
    return [each for each in listed(data.take("Monitor.Trauma.TraumaSet")) if each not in (None, "")]


def _trauma(given: object) -> str:
    number = whole(given)
    return TRAUMAS[number] if number is not None and 0 <= number < len(TRAUMAS) else str(given)


def _abilities(data: Loose, intake: Intake, owner: Path) -> Iterator[str]:
    for key, each in data.each("Playbook.AbilitiesByName"):
        name, text, times = each.text("Name") or key, each.text("Description"), each.number("TimesTaken", 1)
        each.skip("Source", "TimesTakeable")
        if times > 1:
            intake.note(owner, msg("Times that {name} was taken", name=name), times)
        yield intake.hold(
            owner, "abilities", name, text, book.take(intake, "abilities", _title(intake, "abilities", name), text)
        )


def _load(data: Loose, intake: Intake) -> str | None:
    path = "Gear.Commitment.Commitment"
    load = intake.match("loads", _LOADS.get(whole(data.peek(path)) or 0, ""))
    if load:
        data.skip(path)
    return load


def _gear(data: Loose, intake: Intake) -> list[Gear]:
    gear: dict[str, Gear] = {}
    for path, carried in (("Gear.LoadoutByName", True), ("Gear.AvailableGearByName", False)):
        for key, each in data.each(path):
            name, load = each.text("Name") or key, each.number("Bulk")
            each.skip("Source")
            if carried or not _COIN.fullmatch(name):
                gear.setdefault(name, Gear(name, load, carried, _title(intake, "items", name)))
    return list(gear.values())


IN_THE_SHEETS = Format(id="in-the-sheets", name="blades-in-the-sheets", game="blades", recognises=recognises, read=read)
