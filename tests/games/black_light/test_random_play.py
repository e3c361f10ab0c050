from random import Random

import pytest

from highdie import Refused, Table, catalog

AGENTS = ["noor", "dale", "june", "emmet"]
CONTENT = catalog.rules_for("black-light").content


def some_move(random):
    who, other = random.sample(AGENTS, 2)
    skill = random.choice(list(CONTENT.skills))
    moves = {
        "action": {"skill": skill, "assist": other, "ritual": random.random() < 0.3, "clock": "seal"},
        "push": {},
        "hunt": {"skill": skill},
        "panic": {"near": AGENTS},
        "stress_roll": {},
        "take_trauma": {"condition": random.choice(list(CONTENT.traumas))},
        "lose_skill": {"skill": skill},
        "take_harm": {"level": random.randint(1, 2)},
        "rule_on_harm": {"dies": random.random() < 0.2},
        "rule_on_void": {"lost": random.random() < 0.2},
        "make_exit": {},
        "find_gold": {},
        "collect_tokens": {"fallen": other},
        "rummage": {},
        "return_home": {},
        "heal": {"healer": other},
    }
    move = random.choice(list(moves))
    return {"move": move, "character": who, **moves[move]}


@pytest.mark.parametrize("seed", range(3))
def test_random_play_stays_on_its_tracks_and_can_be_undone(seed):
    random, table = Random(seed), Table("black-light", given={"clocks": {"seal": {"size": 24}}}, seed=seed)
    for id in AGENTS:
        table.play("add_character", id=id, ready_made=id)
    states = []
    for _ in range(250):
        before = table.ledger.state
        try:
            table.step(some_move(random))
        except Refused as refusal:
            assert refusal.code != "off_track"
            continue
        states.append(before)
        for agent in table.view()["characters"].values():
            assert agent["stress"] < 6 and agent["trauma_count"] <= 4 and len(agent["bag"]) <= 6
            assert agent["stress"] or not any(wound["shaken"] for wound in agent["harm"])
    assert len(states) > 50
    for state in reversed(states[-30:]):
        table.play("undo")
        assert table.ledger.state == state
