"""A damaged file is imported or refused with one of our errors. HIGHDIE_FUZZ=5000 makes a longer hunt of it."""

import json
import os
from contextlib import suppress
from random import Random

import pytest

import highdie
from highdie.exchange.files import File
from highdie.exchange.table_file import table_among
from tests.exchange.importing import bring, exported, fixture, zipped

ROUNDS = int(os.environ.get("HIGHDIE_FUZZ", 60))
JUNK = [
    None,
    True,
    -1,
    10**30,
    0.5,
    "",
    " ",
    "x" * 300,
    "homebrew:",
    "a.b",
    "é:\0",
    [],
    [[]],
    [{}],
    ["x"],
    {},
    {"id": 1},
]


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def with_other_values(text, random):
    data = json.loads(json.dumps(File("", text).document))
    every = list(places(data))
    holder, key = random.choice(every)
    other, its_key = random.choice(every)
    holder[key] = json.loads(json.dumps(random.choice(JUNK) if random.random() < 0.7 else other[its_key]))
    return json.dumps(data).encode()


def with_other_bytes(data, random):
    at = random.randrange(len(data))
    piece = random.choice([b"", b"\n", b'"', b"\0", b": ", b"[", b"? ", b"<<: ", b",", random.randbytes(2)])
    return data[:at] + piece + data[at + random.choice([0, len(piece), 9]) :]


def sound(kind):
    if kind in ("wren.yaml", "moths.yaml", "factions.csv"):
        return fixture(kind).encode()
    if kind == "zip":
        return zipped({"a.csv": fixture("factions.csv")})
    table, _ = bring(fixture("wren.yaml"))
    if kind == "ocf":
        table = highdie.Table(seed=1)
        table.play("random_scoundrel")
        table.play("random_crew")
    return exported(table, kind)


@pytest.mark.parametrize("kind", ["wren.yaml", "moths.yaml", "factions.csv", "zip", "highdie", "ocf", "table"])
def test_damage_meets_only_our_own_errors(kind):
    data, random, refused = sound(kind), Random(kind), ROUNDS
    for _ in range(ROUNDS):
        structured = kind not in ("factions.csv", "zip") and random.random() < 0.75
        file = File("damaged", (with_other_values if structured else with_other_bytes)(data, random))
        table = None
        with suppress(highdie.HighdieError):
            if not table_among([file]):
                table, _ = bring(file)
            refused -= 1
        if table and (table.view()["characters"] or table.ledger.state.origins):
            table.play("set", path="crew.heat", value=1)
            assert exported(table, "ocf")
    assert 0 < refused < ROUNDS
