"""What is to be simulated: a game, its rules, the starting table and the policies."""

import dataclasses
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, partial
from operator import attrgetter
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Annotated, Any, cast

from msgspec import Meta, defstruct, to_builtins

from highdie import catalog
from highdie.engine import limits
from highdie.engine.assembly.rules import Rules
from highdie.engine.campaigns import Campaign, Milestone, Policy, Run, Usage
from highdie.engine.data.pack import Pack
from highdie.engine.data.parsing import parse
from highdie.engine.errors import Malformed, unknown
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.schema import Json, Name, Record, replace
from highdie.engine.state import SETUP, State
from highdie.engine.words import Word, msg
from highdie.lab.simulation.usage import ingredients, label_of, watched, watched_rules
from highdie.packs.reading import read_pack
from highdie.packs.yaml_files import problem_in, read_yaml

MOST_ROUNDS = 200
MOST_SETUPS = 24
SIDES = ("players", "gm")
POLICY = "policy"
_SETUP = attrgetter(*SETUP)
_AFTER_ANY_LOG = 10**7
"""Ids are made from a move's number, and must come after those that a real table's state already holds."""


class Setup(Record, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`players` and `gm` are each the settings of the game's own policy, or a `Policy` to take its place.

    Among the settings, `policy` names another of the game's policies.
    """

    name: Name = ""
    game: Name = catalog.DEFAULT_GAME
    variants: tuple[Name, ...] = ()
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    packs: tuple[str, ...] = ()
    """Files or folders, laid over the game's packs, or the ids of packs that are games of their own."""
    options: dict[str, Json] = {}
    given: dict[str, Json] = {}
    players: Any = {}
    gm: Any = {}


class Prepared:
    """A setup that has been checked, from which any number of runs can start."""

    def __init__(self, setup: Setup) -> None:
        self.state = catalog.new_state(setup.game, setup.variants, _given(setup))
        self._rulebook = catalog.rulebook(setup.game)
        self.rules = rules = self._rulebook(self.state)
        if not (campaign := campaign_of(rules)):
            raise Malformed(msg("{game} does not say how to simulate it.", game=rules.game.name))
        self.campaign, self.usage = campaign, Usage()
        self.players, self.gm = (self._policy(side, getattr(setup, side)) for side in SIDES)
        self.rounds = self.campaign.length if setup.rounds is None else setup.rounds
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise Malformed(msg("A run lasts from 1 to {most} rounds, not {n}.", most=MOST_ROUNDS, n=self.rounds))

    def run(self, seed: str) -> Run[Any, Any, Any]:
        """Starts a run. What it uses is added to `usage`."""
        rules, players, gm = self._watched

        def rulebook(state: State) -> Rules:
            return rules if _SETUP(state) == _SETUP(self.state) else self._rulebook(state)

        ledger = Ledger(rulebook, self.state, tuple, Random(), _AFTER_ANY_LOG)
        return Run(self.campaign, ledger, players, gm, seed, self.usage, self._unchecked)

    @property
    def policies(self) -> dict[str, Policy]:
        return dict(zip(SIDES, (self.players, self.gm), strict=True))

    def label(self, name: str) -> Word:
        return label_of(name, self.policies)

    def changes(self, first: "Prepared | None" = None) -> list[str]:
        """Names what differs from another setup, or with none what this one's rules have that the plain game's lack."""
        own = ingredients(self.rules, self.policies)
        if first is None:
            usual = ingredients(catalog.rules_for(self.rules.game.id), self.policies)
            return [name for name in own if own[name] != usual.get(name)]
        other = ingredients(first.rules, first.policies)
        return [name for name in own | other if own.get(name) != other.get(name)]

    def starts_as(self, other: "Prepared") -> bool:
        """Says whether two setups have the same table, variants and policies, whatever their packs and settings."""

        def start(each: Prepared) -> object:
            stored = to_builtins(replace(each.state, packs=None, options={}, own_packs={}))
            kinds = type(each.players), type(each.gm)
            lacks = {*each.state.without}.union(*(pack.without for pack in each.state.own_packs.values()))
            return {part: value for part, value in stored.items() if part != "sheets"}, lacks, kinds

        return start(self) == start(other)

    @cached_property
    def _watched(self) -> tuple[Rules, Policy, Policy]:
        def note(side: str, setting: str) -> bool:
            return self.usage.note(f"{side}.{setting}")

        players, gm = (watched(each, partial(note, side)) for side, each in self.policies.items())
        return watched_rules(self.rules, self.usage), players, gm

    @cached_property
    def _unchecked(self) -> frozenset[str]:
        campaign, rules = self.campaign, self.rules
        if not {type(self.players), type(self.gm)} <= {campaign.players, campaign.gm, *campaign.other_policies}:
            return frozenset()
        return frozenset(name for name in campaign.routine if rules.moves.get(name) is rules.built_in_moves.get(name))

    def _policy(self, side: str, given: object) -> Policy:
        if isinstance(given, Policy):
            return given
        kind: type[Policy] = getattr(self.campaign, side)
        try:
            if isinstance(given, dict) and POLICY in given:
                named = {
                    each.__name__: each for each in (kind, *self.campaign.other_policies) if issubclass(kind, each)
                }
                if str(given[POLICY]) not in named:
                    raise unknown(msg("policy"), given[POLICY], named)
                kind, given = named[given[POLICY]], {name: each for name, each in given.items() if name != POLICY}
            return parse(given, kind, self.rules.ids.get)
        except Malformed as error:
            raise Malformed(msg("{place}: {problem}", place=side, problem=error.message)) from None


def campaign_of(rules: Rules) -> Campaign | None:
    declared = [plugin.campaign for plugin in (rules.game, *rules.variants) if plugin.campaign]
    if not declared:
        return None
    campaign = _combined(tuple(declared))
    gauges = {id: each for id, each in campaign.gauges.items() if each.module in ("", *rules.modules)}
    return dataclasses.replace(campaign, gauges=gauges)


@cache
def _combined(declared: tuple[str, ...]) -> Campaign:
    """Gives a game's campaign with those of its variants laid over it, whose policies and measures add up."""
    own, *others = campaigns = [cast(Campaign, resolve_name(name)) for name in declared]
    if len(others) < 2:
        return campaigns[-1]

    def changed(part: str) -> list[Any]:
        return [getattr(each, part) for each in others if getattr(each, part) != getattr(own, part)]

    def policy(side: str) -> Any:
        kinds = changed(side)[::-1] or [getattr(own, side)]
        labels = {name: label for each in kinds for name, label in each.labels.items()}
        return defstruct(kinds[0].__name__, (), bases=tuple(kinds), namespace={"labels": labels})

    def milestones(run: object) -> dict[str, Milestone]:
        return {id: first for each in others for id, first in each.milestones(run).items()}

    latest = {each.name: last[-1] for each in dataclasses.fields(own) if (last := changed(each.name))}
    gauges = {id: gauge for each in others for id, gauge in each.gauges.items()}
    added_up = {"gauges": gauges, "milestones": milestones, **{side: policy(side) for side in SIDES}}
    return dataclasses.replace(own, **latest | added_up)


def read_setup(file: Path, base: Setup | None = None) -> Setup:
    """Reads a setup's file. A pack stands for `base` with that pack in place of its own."""
    data = None if file.is_dir() else read_yaml(file)
    if file.is_dir() or (isinstance(data, dict) and "id" in data):
        pack = read_pack(file)
        base = base or Setup(game=pack.game or catalog.DEFAULT_GAME)
        return replace(base, name=pack.name, packs=(str(file),))
    try:
        if not isinstance(data, dict):
            raise Malformed(msg("a setup must be a mapping, with keys such as `game` and `options`"))
        setup = parse({key: value for key, value in data.items() if value is not None}, Setup)
        setup = replace(setup, name=setup.name or file.stem, packs=tuple(_beside(file, at) for at in setup.packs))
        Prepared(setup)
    except Malformed as error:
        raise problem_in(file, 0, error.message) from None
    return setup


def varied(base: Setup, number: str, values: Iterable[int | bool]) -> list[Setup]:
    """Gives a setup for each value of an option, such as `stress_boxes`, or of a setting, such as `players.reserve`."""
    prepared = Prepared(base)
    if number not in (known := variable_numbers(prepared.rules, prepared.players, prepared.gm)):
        raise unknown(msg("number"), number, known)
    side, _, field = number.rpartition(".")

    def changed(value: int | bool) -> dict[str, Any]:
        held = getattr(base, side or "options")
        if isinstance(held, Policy):
            return {side: parse(to_builtins(held) | {field: value}, type(held))}
        return {side or "options": held | {field: value}}

    return [replace(base, name=f"{number}={str(value).lower()}", **changed(value)) for value in values]


def variable_numbers(rules: Rules, players: Policy, gm: Policy) -> dict[str, int | bool]:
    """Gives what `varied` can change, with the value that each has now."""
    holders = {"": getattr(rules.content, "numbers", Policy()), "players.": players, "gm.": gm}
    found = {at + name: getattr(each, name) for at, each in holders.items() for name in each.__struct_fields__}
    needs = {
        f"{side}.{name}": id for side, each in (("players", players), ("gm", gm)) for name, id in each.needs.items()
    }
    idle = {name for name, id in needs.items() if id not in rules.modules}
    return {name: value for name, value in found.items() if isinstance(value, int) and name not in idle}


def read_range(text: str) -> list[int | bool]:
    """Reads values and ranges, as in `7-12`, `7,9` or `false,true`."""
    values: list[int | bool] = []
    for piece in text.lower().split(","):
        if piece.strip() in ("true", "false"):
            values.append(piece.strip() == "true")
        elif span := re.fullmatch(r"\s*(-?\d{1,9})\s*(?:(?:-|–|\.\.|to)\s*(-?\d{1,9})\s*)?", piece):
            low, high = int(span[1]), int(span[2] or span[1])
            if low > high:
                raise Malformed(msg("A range runs upward. Did you mean “{high}-{low}”?", low=low, high=high))
            values += range(low, high + 1)[: MOST_SETUPS + 1]
        else:
            raise Malformed(
                msg(
                    "Values are whole numbers, such as 7-12 or 7,9, or else true and false, not “{text}”.",
                    text=piece.strip()[: limits.NAME],
                )
            )
    return list(dict.fromkeys(values))


def _beside(file: Path, pack: str) -> str:
    shipped = any(pack in catalog.standalone_folders(game) for game in catalog.games().values())
    return pack if shipped and not (file.parent / pack).exists() else str(file.parent / pack)


def _pack(game: str, at: str) -> Pack:
    base = catalog.game_named(game)
    shipped = at in catalog.standalone_folders(base) and not Path(at).exists()
    pack = catalog.standalone_pack(base, at) if shipped else read_pack(Path(at))
    if pack.game not in ("", game):
        raise Malformed(msg("“{pack}” is a pack for {other}, not {game}.", pack=pack.id, other=pack.game, game=game))
    return pack


def _given(setup: Setup) -> Mapping[str, Json]:
    packs = {pack.id: to_builtins(pack) for pack in (_pack(setup.game, at) for at in setup.packs)}
    laid = {"options": setup.options, "own_packs": packs}
    for part in laid:
        if not isinstance(setup.given.get(part, {}), dict):
            raise Malformed(msg("`given.{part}` must be a mapping.", part=part))
    return setup.given | {part: setup.given.get(part, {}) | more for part, more in laid.items() if more}
