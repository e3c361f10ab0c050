"""Who may ask for what, and what is too much or makes no sense."""

import pytest

from highdie import Malformed, Refused, Table

PROWL = {"move": "action", "character": "ash", "action": "prowl"}


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize(
    "step",
    [
        {**PROWL, "character": "bry"},
        {**PROWL, "anyway": True},
        {"move": "consequence", "character": "ash", "kind": "harm"},
        {"move": "assign_character", "character": "bry", "seat": "ann"},
        {"move": "fortune", "secret": True},
        {"move": "add_clock", "secret": True},
        {"move": "remove", "path": "characters.bry"},
    ],
)
def test_a_player_acts_only_for_their_own_and_keeps_no_secrets(table, refused, step):
    with refused("forbidden"):
        table.step(step, "ann")
    table.step(step)


def test_a_character_belongs_to_the_seat_that_added_it_until_handed_over(table, refused):
    id = table.step({"move": "add_character", "name": "Cor"}, "bo").id
    with refused("forbidden"):
        table.step({**PROWL, "character": id}, "ann")
    table.play("assign_character", character=id, seat="ann")
    assert table.step({**PROWL, "character": id}, "ann").dice == 0


def test_an_offered_character_is_taken_once(table, refused):
    table.play("offer_character", character="bry")
    table.step({"move": "take_character", "character": "bry"}, "ann")
    with refused("character_taken"):
        table.step({"move": "take_character", "character": "bry"}, "bo")


def test_a_note_is_not_overwritten_from_a_stale_copy(table, refused):
    note = table.play("add_note", text="first").id
    table.step({"move": "write_note", "note": note, "text": "Ann's", "revision": 0}, "ann")
    with refused("note_changed"):
        table.step({"move": "write_note", "note": note, "text": "Bo's", "revision": 0}, "bo")


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ({"move": "acton"}, "Did you mean “action”"),
        ({**PROWL, "action": "Prowl"}, "Did you mean “prowl”"),
        ({**PROWL, "positon": "risky"}, "Did you mean “position”"),
        ({**PROWL, "position": "riksy"}, "Did you mean “risky”"),
        ({**PROWL, "adjust": "1"}, "“adjust” must be a whole number, not text."),
        ({**PROWL, "faces": [True, 1]}, "faces"),
        ({**PROWL, "goal": "x" * 201}, "200"),
        ({"move": "add_note", "text": "x" * 50_001}, "50000"),
        ({"move": "add_clock", "id": "a.b"}, "letters, digits"),
        ({"move": "set", "path": "phase", "value": nested(5000)}, "nested more than 50"),
        ({"move": "batch", "moves": [{"move": "fortune"}] * 101}, "100"),
        ({"move": "action", "character": "ash"}, "action"),
        ({"move": 3}, "move"),
        ([], "names its `move`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_step_names_its_cause(table, refused, step, words):
    with refused("malformed", words):
        table.step(step)


@pytest.mark.parametrize(("lab", "limit"), [(False, 100), (True, 1000)])
def test_a_pool_has_a_limit(lab, limit):
    assert Table(lab=lab).play("fortune", dice=limit).dice == limit
    with pytest.raises(Refused, match=f"at most {limit} dice"):
        Table(lab=lab).odds("fortune", dice=limit + 1)


@pytest.mark.parametrize(
    ("part", "move", "limit"), [("characters", "add_character", 200), ("clocks", "add_clock", 2000)]
)
def test_a_table_has_a_limit(part, move, limit):
    table = Table(given={part: {f"n{number}": {} for number in range(limit - 1)}})
    table.play(move)
    with pytest.raises(Refused, match=f"at most {limit} entries under “{part}”"):
        table.play(move)


@pytest.mark.parametrize(
    ("setup", "error", "words"),
    [
        ({"game": "blade"}, Malformed, "Did you mean “blades”"),
        ({"variants": ["nonesuch"]}, Malformed, "Unknown variant"),
        ({"given": {"caracters": {}}}, Malformed, "Did you mean “characters”"),
        ({"given": {"characters": {"ash": {"actions": {"prwl": 1}}}}}, Malformed, "Did you mean “prowl”"),
        ({"given": {"characters": {"ash": {"stress": 10}}}}, Refused, "0 to 9"),
        ({"given": {"options": {"stress_boxes": 0}}}, Malformed, "stress_boxes"),
        ({"given": []}, Malformed, "mapping"),
    ],
)
def test_a_table_cannot_start_from_nonsense(setup, error, words):
    with pytest.raises(error, match=words):
        Table(**setup)


def test_odds_are_only_for_one_fresh_roll(table, refused):
    with refused("malformed", "leave out `faces`"):
        table.odds("fortune", faces=[6])
    with refused("no_odds"):
        table.odds("batch", moves=[{"move": "fortune"}] * 2)
    assert table.odds("tick", of="clocks.door.filled", clock="door") == {"clocks.door.filled": {1: 1}}
