"""A variant and a module that are declared here, as a stranger would declare them, change Blades."""

from types import ModuleType

import pytest

from highdie import HighdieError, Table, catalog
from highdie.engine.errors import Malformed
from highdie.engine.game import Module, Variant
from highdie.engine.handles import AddedFields, AddedNumbers, AddedParams, AddedSheet
from highdie.engine.hooks import after, wraps
from highdie.engine.moves import ANYONE, move
from highdie.engine.schema import Count, Record, Sheet, Shown
from highdie.engine.state import CharacterId
from highdie.engine.words import msg


class Boat(Sheet, frozen=True, kw_only=True):
    leagues: Shown[int] = 0
    leaks: int = 0


class Sailor(Sheet, frozen=True, kw_only=True):
    voyages: Shown[int] = 0


class Speeds(Record, frozen=True, kw_only=True):
    boat_speed: Count = 3


class Weather(Record, frozen=True, kw_only=True):
    storm: bool = False


BOAT, SAILOR = AddedSheet("boat", Boat), AddedFields("characters.*", Sailor)
SPEEDS, WEATHER = AddedNumbers(Speeds), AddedParams(Weather, "fortune")


@move(by=ANYONE)
def sail(play, character: CharacterId):
    BOAT.at(play).set(leagues=BOAT(play).leagues + SPEEDS(play).boat_speed)
    SAILOR.at(play, character).set(voyages=SAILOR(play, character).voyages + 1)
    play.tell(msg("The boat sails"))


@after(catalog.rules_for("blades").move("fortune"))
def leak(play, *args, **named):
    BOAT.at(play).set(leaks=BOAT(play).leaks + WEATHER(play).storm)


BOATS = (BOAT, SAILOR, SPEEDS, WEATHER, sail, leak)
GIVEN = {"characters": {"ash": {}}}


def forget():
    for each in (catalog.rules_for, catalog.packs_of):
        each.cache_clear()


@pytest.fixture(params=[Variant, Module])
def boats(request, monkeypatch, tmp_path):
    """Installs the plug-in, and gives a function that makes a table with it on or off."""

    def install(*declared, **more):
        file = ModuleType("boats")
        vars(file).update({f"thing{number}": each for number, each in enumerate(declared)})
        plugin = request.param(id="boats", name="Boats", game="blades", folder=tmp_path, rules=(file,), **more)
        monkeypatch.setitem(catalog.plugins(), "boats", plugin)
        forget()

        def table(on=True, **given):
            if request.param is Variant:
                return Table(variants=["boats"] if on else [], given=GIVEN | given)
            return Table(given=GIVEN | given | {"without": [] if on else ["boats"]})

        return table

    yield install
    forget()


def test_it_adds_a_sheet_fields_numbers_and_parameters_and_removes_a_move(boats):
    new_table = boats(*BOATS, without=["resist"])
    table = new_table()
    table.play("sail", character="ash")
    table.play("fortune", storm=True)
    table.play("fortune")
    assert (table.view()["boat"], table.view("ann")["boat"]) == ({"leagues": 3, "leaks": 1}, {"leagues": 3})
    assert table.view()["characters"]["ash"]["voyages"] == 1
    with pytest.raises(Malformed, match="Unknown move “resist”"):
        table.play("resist")
    table.play("undo", entry=1)
    assert table.view()["boat"] == {"leagues": 0, "leaks": 1}

    faster = new_table(options={"boat_speed": 5})
    faster.play("sail", character="ash")
    assert faster.view()["boat"]["leagues"] == 5

    plain = new_table(on=False)
    with pytest.raises(Malformed, match="sail"):
        plain.play("sail", character="ash")
    with pytest.raises(Malformed, match="storm"):
        plain.play("fortune", storm=True)


def test_a_move_comes_back_when_what_removed_it_is_off(boats):
    assert "resist" in boats(without=["resist"])(on=False).ledger.rules.moves


@pytest.mark.parametrize(
    ("declared", "more", "words"),
    [
        ([AddedFields("charcters.*", Sailor)], {}, "Sailor.*sheet.*charcters.*characters"),
        ([], {"fields": {"ship": Sailor}}, "Sailor.*sheet.*ship"),
        ([AddedParams(Weather, "fortun")], {}, "Boats cannot be loaded.*move.*fortun.*fortune"),
        ([], {"without": ["fortun"]}, "Boats cannot be loaded.*fortun.*fortune"),
        ([], {"needs": ["oceans"]}, "Boats cannot be loaded.*module.*oceans"),
        ([], {"wraps": {forget: leak}}, "“forget” is not a step"),
    ],
)
def test_a_name_that_is_not_there_is_a_clear_error_on_loading(boats, declared, more, words):
    with pytest.raises(HighdieError, match=words):
        boats(*declared, **more)()


@pytest.mark.parametrize("hook", [wraps, after])
def test_only_a_step_can_be_wrapped(hook):
    with pytest.raises(Malformed, match="“forget” is not a step"):
        hook(forget)(lambda play: None)
