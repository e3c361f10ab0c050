"""The released sheets and content of Blades still have the fields that its modules now add."""

import dataclasses
import subprocess
import sys
from pkgutil import resolve_name

import msgspec
import pytest

from highdie import Table, catalog
from highdie.engine.state import GM_SEAT
from highdie.games.blades.game import BLADES


@pytest.mark.parametrize(
    ("name", "added", "held"),
    [
        ("sheets.table:BladesTable", "crew factions", lambda play: play.state),
        ("sheets.scoundrel:Scoundrel", "stress harm load vice xp rituals", lambda play: play.sheet("ash")),
        ("sheets.crew:Crew", "heat claims cohorts xp", lambda play: play.state.crew),
        ("sheets.aftermath:Aftermath", "payoff troubled incomes", lambda play: play.state.aftermath),
        ("sheets.past_score:PastScore", "payoff heat stress", lambda play: play.state.scores["first"]),
        ("content:Content", "traumas items claims entanglements", lambda play: play.content),
        ("content:Numbers", "stress_boxes heat_boxes free_activities", lambda play: play.content.numbers),
        ("content:Playbook", "items", lambda play: [*play.content.playbooks.values()][-1]),
        ("content.scoundrel:ReadyMade", "vice load", lambda play: [*play.content.ready_made.values()][-1]),
        ("content.crew:CrewType", "map starting_gang", lambda play: [*play.content.crew_types.values()][-1]),
        ("content.crew:ClaimKind", "prison", lambda play: play.content.claims["turf"]),
    ],
)
def test_a_released_class_has_its_fields_and_knows_a_tables_own(name, added, held):
    released = resolve_name(f"highdie.games.blades.{name}")
    play = Table(given={"characters": {"ash": {}}, "scores": {"first": {}}}).ledger.play(GM_SEAT)
    assert set(released.__struct_fields__) >= set(added.split())
    assert isinstance(held(play), released)
    assert not isinstance(play.content.abilities["shadow"], released)


def test_a_sheet_is_built_read_and_subclassed():
    from highdie.games.blades.sheets.scoundrel import Scoundrel

    class Pirate(Scoundrel, frozen=True, kw_only=True):
        parrot: str = ""

    assert (Scoundrel().stress, Scoundrel(stress=3).stress, msgspec.convert({"stress": 4}, Scoundrel).stress) == (
        0,
        3,
        4,
    )
    assert isinstance(Pirate(stress=1, parrot="Pol"), Scoundrel)
    assert not isinstance(Scoundrel(), Pirate)


def test_packs_merge_into_the_games_content():
    from highdie.games.blades.content import Content
    from highdie.packs.merging import merge_content

    content = merge_content(list(catalog.packs_of(BLADES).values()), BLADES.content, {"push_stress": 1})
    assert type(content) is Content
    assert (content.numbers.push_stress, content.numbers.stress_boxes, "cold" in content.traumas) == (1, 9, True)


def test_the_game_has_its_modules_state_and_facts_and_a_copy_of_it_has_the_same_core():
    assert BLADES.state().crew.heat == 0
    assert {"action", "roll"} <= BLADES.facts.keys()
    core = dataclasses.replace(BLADES, id="hack").core
    assert (core.id, core.state, core.content) == ("hack", BLADES.core.state, BLADES.core.content)


def test_a_table_is_played_without_building_them():
    played = "import sys, highdie; highdie.Table().play('fortune', dice=1); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", played], capture_output=True, text=True, check=True).stdout.split()
    assert "highdie.games.blades.game" in loaded
    assert "highdie.moved.whole_types" not in loaded
