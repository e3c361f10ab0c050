"""Turns a file's homebrew into entries of the table's private pack, or finds them among ours."""

import json

from msgspec import to_builtins

from highdie.engine.data.parsing import parse
from highdie.engine.data.paths import Path
from highdie.engine.modifiers import Fact
from highdie.engine.schema import Id, Text, replace
from highdie.engine.words import msg
from highdie.exchange.blades import book, whole
from highdie.exchange.blades.ocf.fields import Fields
from highdie.exchange.blades.ocf.items import HomebrewItem, homebrew_items
from highdie.exchange.blades.ocf.vocabulary import (
    EFFECTS,
    GANGS,
    HOMEBREW,
    ITEM_KINDS,
    OPTIONS,
    TYPES,
    UPGRADES,
    WITH_MODIFIERS,
)
from highdie.exchange.blades.whole import COMPLETE, INSTALLED, ClaimKind
from highdie.exchange.intake import HeldEntry, Intake
from highdie.games.blades.content.entries import Ability, Mode, Modifier
from highdie.games.blades.content.scoundrel import CorePlaybook

if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.content import CrewType
if "load" in INSTALLED:
    from highdie.games.blades.modules.load.items import Item

_CLASSES = {"lower-class": "lower", "high-class": "high"}
_UPGRADE_IDS = {key.casefold(): id for key, (id, _) in UPGRADES.items()}


class Homebrew:
    def __init__(self, intake: Intake, document: Fields, owner: Path, extension: Fields) -> None:
        self._intake, self._owner, self._extension = intake, owner, extension
        self.items = homebrew_items(document)
        self.used: set[str] = set()
        self._ids: dict[tuple[str, str], str | None] = {}

    def taken(self, kind: str, option: str) -> str:
        """Gives what a sheet stores for an option. An ability or a claim is listed in the report."""
        item, intake = self.items.get(option), self._intake
        id = self._id(kind, option)
        name = item.name if item else option.rpartition(".")[2].rpartition(":")[2].replace("-", " ").title()
        if item and item.text and id is None:
            intake.note(self._owner, name, item.text)
        if id and option in OPTIONS[kind]:
            name = intake.called(kind, id)
        if kind in WITH_MODIFIERS:
            intake.held.append(HeldEntry(self._owner, kind, name, id or ""))
        return id or name

    def gear(self, item: HomebrewItem) -> "Item":
        self.used.add(item.id)
        kind = item.fields.one_of("kind", ["none", *ITEM_KINDS])
        return Item(load=item.fields.number("load"), kind=ITEM_KINDS.get(kind), fine="fine" in item.tags)

    def keep_the_rest(self) -> None:
        """Defines the homebrew items that no sheet took, so that they are on offer, and notes what has no place."""
        kinds = {type: kind for kind, type in TYPES.items() if type != "cohortTrait"}
        for item in [each for each in self.items.values() if each.id not in self.used]:
            if item.type in kinds:
                kept = self._id(kinds[item.type], item.id)
            else:
                words = {"name": item.name, "text": item.text}
                is_gear = item.type == "gear" and "load" in INSTALLED
                kept = self._intake.define("items", words, self.gear(item)) if is_gear else None
            if not kept:
                self._intake.note(self._owner, item.name, item.text or item.type)
        for item in self.items.values():
            item.source.get("choices")
            for key, text in (*item.fields.rest(), *item.source.rest()):
                self._intake.note(self._owner, f"{item.name}, {key}", text)

    def _id(self, kind: str, option: str) -> str | None:
        if kind not in self._intake.kinds:
            return None
        item = self.items.get(option) or self.items.get(HOMEBREW + option)
        if item is None or item.type != TYPES[kind]:
            bare = (id for theirs, id in OPTIONS[kind].items() if option in (theirs, theirs.partition(":")[2]))
            return self._intake.match(kind, next(bare, option.rpartition(".")[2]))
        if (kind, item.id) not in self._ids:
            self.used.add(item.id)
            self._ids[kind, item.id] = self._entry_for(kind, item)
        return self._ids[kind, item.id]

    def _entry_for(self, kind: str, item: HomebrewItem) -> str | None:
        """Gives the id of an item's entry, which is the table's of that name if that does all that the item says."""
        entry, words = self._entry(kind, item), {"name": item.name, "text": item.text}
        ours = self._extension.under(item.id)
        exact = kind in WITH_MODIFIERS and bool(ours.get("entry"))
        if exact and not COMPLETE and not book.is_playable(kind, ours.get("entry")):
            self._note_unautomated(item, ours.get("entry"))
            exact = False
        with ours.file.blamed():
            if exact:
                entry = parse(ours.get("entry"), type(entry))
                words = parse(ours.get("words") or {}, dict[Id, Text]) | words
        printed = book.mechanics(kind, item.name)
        if printed is not None and kind in WITH_MODIFIERS:
            says = to_builtins(entry)
            if says == to_builtins(parse(printed, type(entry))) or (
                entry == type(entry)() and not ours.flag("writeIn")
            ):
                return book.take(self._intake, kind, book.Title(item.name), item.text)
        id = self._intake.match(kind, item.name)
        known = getattr(self._intake.play.content, kind).get(id)
        if known is not None and (to_builtins(known) == to_builtins(entry) if exact else _covers(known, entry)):
            return id
        if ours.flag("writeIn") and (entry is None or entry == type(entry)()):
            return None
        if printed is not None and kind == "playbooks":
            printed_words, printed = book.starting_entry(self._intake, kind, book.Title(item.name))
            words, entry = printed_words | words, to_builtins(entry) | printed
        own = self._intake.define(kind, words, entry)
        if known is not None and exact:
            self._intake.warn_of_difference(self._owner, item.name, item.text, copied=bool(own))
            return own or id
        return own

    def _entry(self, kind: str, item: HomebrewItem) -> object:
        if kind == "playbooks":
            return whole.Playbook(actions=item.dots(), abilities=self._offered(item, "special-ability", "abilities"))
        if kind == "crew_types":
            crew_type = whole.CrewType(
                abilities=self._offered(item, "special-ability", "crew_abilities"),
                operations=self._offered(item, "operation", "operations"),
                upgrades=self._upgrades(item, "upgrades"),
                starting_upgrades=dict.fromkeys(self._upgrades(item, "startingUpgrades"), 1),
            )
            gang = gang_in(item.fields, "startingCohort")
            return replace(crew_type, starting_gang=gang) if gang else crew_type
        if kind not in WITH_MODIFIERS:
            return None
        modifiers = (*self._effects(item), *(_claim_modifiers(item.fields) if kind == "claims" else ()))
        entry = ClaimKind() if kind == "claims" else Ability()
        if kind == "claims" and "prison" in INSTALLED:
            entry = ClaimKind(prison=item.fields.flag("prison"))
        return replace(entry, modifiers=modifiers, mode=Mode.AUTOMATIC if modifiers else Mode.TEXT)

    def _offered(self, item: HomebrewItem, choice: str, kind: str) -> tuple[str, ...]:
        ids = (self._id(kind, option.casefold()) for option in item.offered(choice, self.items, TYPES[kind]))
        return tuple(dict.fromkeys(filter(None, ids)))

    def _upgrades(self, item: HomebrewItem, key: str) -> tuple[str, ...]:
        ids = [_UPGRADE_IDS.get(field.rpartition(":")[2].casefold(), "") for field in item.fields.texts(key)]
        if not all(ids):
            raise item.fields.wrong(key, msg("a list of upgrades"))
        return tuple(id for id in ids if self._intake.match("upgrades", id) == id)

    def _effects(self, item: HomebrewItem) -> list[Modifier]:
        modifiers = []
        for effect in item.source.each("effects"):
            to = EFFECTS.get(effect.text("target").rpartition(":")[2], "")
            amount = str(effect.get("value")).removesuffix(".0")
            plain = effect.text("op") == "add" and not list(effect.rest())
            if to in self._intake.play.rules.ids["targets"] and plain and amount in map(str, range(-20, 21)):
                modifiers.append(Modifier(to=to, amount=int(amount)))
            else:
                self._note_unautomated(item, effect.data)
        return modifiers

    def _note_unautomated(self, item: HomebrewItem, effect: object) -> None:
        what = msg("{name}, an effect that is not automated", name=item.name)
        self._intake.note(self._owner, what, json.dumps(effect, ensure_ascii=False))


def gang_in(fields: Fields, key: str) -> str | None:
    """Reads a type of gang. Where cohorts have been deleted it is left unread, and so is kept as a note."""
    return GANGS.get(fields.one_of(key, ["none", *GANGS])) if "cohorts" in INSTALLED else None


def _claim_modifiers(fields: Fields) -> list[Modifier]:
    flags = ("turf", "income") if "downtime" in INSTALLED else ("turf",)
    modifiers = [Modifier(to=to) for to in flags if fields.flag(to)]
    when: dict[str, Fact | tuple[Fact, ...]] = {}
    if client := _CLASSES.get(fields.one_of("payoffTargets", ["none", *_CLASSES])):
        when["client_class"] = client
    if operations := fields.texts("payoffOperations"):
        when["operation"] = tuple(each.rpartition(".")[2] for each in operations)
    if coin := fields.number("payoffCoin"):
        modifiers.append(Modifier(to="payoff_coin", amount=coin, when=when))
    if gang := gang_in(fields, "scaleGang"):
        modifiers.append(Modifier(to="cohort_scale", when={"gang_type": gang}))
    if "cohorts" in INSTALLED and fields.flag("trainsGang"):
        modifiers.append(Modifier(to="cohort_scale", chosen="gang_type"))
    return modifiers


def _lists(known: object, entry: object, *fields: str) -> bool:
    return all(set(getattr(entry, field)) <= set(getattr(known, field)) for field in fields)


def _covers(known: object, entry: object) -> bool:
    """Says whether the table's entry does all that the file's does."""
    if isinstance(known, CorePlaybook) and isinstance(entry, CorePlaybook):
        same_dots = {id: min(dots, 3) for id, dots in known.actions.items() if dots} == entry.actions
        return same_dots and _lists(known, entry, "abilities")
    if "crew" in INSTALLED and isinstance(known, CrewType) and isinstance(entry, CrewType):
        theirs = set(_UPGRADE_IDS.values())
        same_start = known.starting_upgrades.keys() & theirs == entry.starting_upgrades.keys()
        return same_start and _lists(known, entry, "abilities", "operations", "upgrades")
    if isinstance(known, Ability) and isinstance(entry, Ability):
        return all(to_builtins(each) in to_builtins(known.modifiers) for each in entry.modifiers)
    return entry is None
