import pytest
from msgspec import inspect

from highdie import Malformed, Refused, Table, catalog
from highdie.engine.data.parsing import fields_of, marked_in
from highdie.engine.data.sizes import check_growth
from highdie.engine.schema import shape_of

NAMES = [f"n{number}" for number in range(201)]


def overlong(shape, within=()):
    """One value for each list or mapping within a shape, in which that one has 201 entries."""
    match shape:
        case inspect.Metadata():
            yield from overlong(shape.type, within)
        case inspect.UnionType():
            for each in shape.types:
                yield from overlong(each, within)
        case inspect.StructType() if shape.cls not in within:
            for name, field in fields_of(shape.cls).items():
                if name not in marked_in(shape.cls, "stowed"):
                    yield from ({name: each} for each in overlong(field, (*within, shape.cls)))
        case inspect.DictType():
            yield dict.fromkeys(NAMES)
            yield from ({"key": each} for each in overlong(shape.value_type, within))
        case inspect.CollectionType():
            yield NAMES
            yield from ([each] for each in overlong(shape.item_type, within))


@pytest.mark.parametrize("game", catalog.games())
def test_every_list_and_mapping_in_a_moves_parameters_has_a_limit(game):
    table = Table(game, catalog.variants_of(game))
    rules = table.ledger.rules
    steps = [
        {"move": name, **params}
        for name, move in rules.moves.items()
        for params in overlong(shape_of(rules.params_of(move)))
    ]
    assert len(steps) > 20
    for step in steps:
        with pytest.raises(Malformed, match=r"“\w+” holds at most 200 entries"):
            table.step(step)


@pytest.mark.parametrize("game", catalog.games())
def test_every_list_and_mapping_on_a_sheet_has_a_limit(game):
    rules = catalog.rules_for(game, tuple(catalog.variants_of(game)))
    found = 0
    for part in rules.part_types.keys() - marked_in(rules.state_type, "stowed"):
        kind = rules.part_types[part]
        if isinstance(shape_of(kind), inspect.StructType):
            for name, field in fields_of(kind).items():
                for value in overlong(field):
                    found += 1
                    with pytest.raises(Refused, match=r"at most 200|100 decisions"):
                        check_growth(kind(), kind(**{name: value}), part)
    assert found > 5


def test_a_list_stored_past_its_limit_plays_and_shrinks_but_does_not_grow():
    table = Table(given={"characters": {"ash": {"abilities": [*NAMES, "a", "b"]}}})
    table.play("action", character="ash", action="prowl")
    with pytest.raises(Refused, match="“abilities” holds at most 200"):
        table.play("set", path="characters.ash.abilities", value=[*NAMES, "a", "b", "c"])
    table.play("set", path="characters.ash.abilities", value=NAMES)
    table.play("undo")
    assert len(table.view()["characters"]["ash"]["abilities"]) == 203


def test_a_sheet_holds_a_hundred_open_prompts(table, refused):
    step = {"move": "consequence", "character": "ash", "kind": "harm", "level": 1}
    table.play("batch", moves=[step] * 100)
    with refused("too_many", "100 decisions"):
        table.step(step)


def test_a_batch_holds_one_full_note_and_not_two(table, refused):
    say = {"move": "say", "text": "x" * 50_000}
    table.play("batch", moves=[say])
    with refused("malformed", "60000"):
        table.play("batch", moves=[say, say])


def test_a_short_batch_cannot_write_megabytes(table, refused):
    notes = [table.play("add_note", text="x" * 50_000).id for _ in range(30)]
    with refused("too_large"):
        table.play("batch", moves=[{"move": "remove", "path": f"notes.{id}"} for id in notes])


def test_a_crowd_can_roll_together_but_has_no_odds():
    table = Table(given={"characters": {name: {} for name in NAMES[:200]}})
    group = {"leader": "n0", "action": "prowl"}
    assert sum(table.odds("group_action", "result.band", members=NAMES[:20], **group)["result.band"].values()) == 1
    with pytest.raises(Refused, match="at most 20 rollers"):
        table.odds("group_action", members=NAMES[:200], **group)
    assert len(table.play("group_action", members=NAMES[:200], **group).dice) == 200
