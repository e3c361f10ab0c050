import json
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from highdie.engine.errors import HighdieError
from tests.exchange.blades.foundry_files import PACKS, ability, character, db, document, item, skills
from tests.exchange.blades.test_foundry_actors import eels
from tests.exchange.blades.test_in_the_sheets import saved
from tests.exchange.importing import bring

ODD = [
    None,
    True,
    "",
    " ",
    "-3",
    -1,
    99,
    10**30,
    1.5,
    "x" * 300,
    "<![a",
    "{a}",
    "★",
    [],
    [[1]],
    [None, "2"],
    {},
    {"a": {}},
]
HARDY = ability("Hardy", changes=[("stress.max", 2, "1"), ("healing_clock.min", 2, "1")])
SHEET = {"stress": {"value": 2}, "trauma": {"list": ["cold"]}, "attributes": skills(insight={"hunt": {"value": 1}})}
FACTION = {"tier": "1", "status": {"value": 4}, "goal_1": "Win", "goal_1_clock_max": 6, "goal_1_clock_value": 1}
WHOLE = {
    "sheets": [saved()],
    "character": [character(items=[HARDY, item("Rope", "1"), document("class", "Sweep")], **SHEET)],
    "crew": [eels()],
    "world": [document("faction", "Moths", FACTION), document("clock", "Alarm", {"type": 4, "value": 1})],
    "packs": [json.loads(line) for text in PACKS.values() for line in text.splitlines()],
}


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield data, key
        yield from places(value)


@pytest.mark.parametrize("kind", WHOLE)
def test_a_damaged_file_is_imported_or_refused_in_our_own_words(kind):
    chance, imported, tries = Random(kind), 0, 20
    for _ in range(tries):
        documents = deepcopy(WHOLE[kind])
        for holder, key in chance.sample(list(places(documents)), 3):
            holder[key] = deepcopy(chance.choice(ODD))
        with suppress(HighdieError):
            imported += bring(db(*documents))[0].view()["seq"]
    assert imported > tries // 4
