from collections import Counter
from fractions import Fraction
from itertools import islice, product

import pytest

from highdie import Refused, Table
from highdie.engine.pools import Pool
from highdie.engine.runtime.drafts import Draft, Edit, edit_draft, open_draft
from highdie.engine.state import Seat
from highdie.games.blades.group_roll import GroupReading, GroupRoll

BANDS = ["bad", "partial", "full", "critical"]


def by_the_book(pools, hands):
    ranks, sixes = [], 0
    for dice, hand in zip(pools, hands, strict=True):
        face, own = (max(hand), hand.count(6)) if dice else (min(hand), 0)
        ranks.append(3 if own > 1 else (face > 3) + (face == 6))
        sixes += own
    return BANDS[max(ranks)], ranks.count(0), min(sixes, 2)


@pytest.mark.parametrize("pools", [(0,), (3,), (0, 0), (1, 1, 1), (0, 1, 2), (2, 2)])
def test_a_groups_readings_match_every_throw(pools):
    roll = GroupRoll({str(n): Pool(dice) for n, dice in enumerate(pools)})
    counts = Counter()
    for throw in product(range(1, 7), repeat=sum(dice or 2 for dice in pools)):
        faces = iter(throw)
        hands = [tuple(islice(faces, dice or 2)) for dice in pools]
        expected = GroupReading(*by_the_book(pools, hands))
        assert roll.read(dict(zip(roll.pools, hands, strict=True))) == expected
        counts[expected] += 1
    assert roll.readings().weights == counts


def test_six_members_have_few_readings():
    names = list("abcdef")
    table = Table(given={"characters": {name: {"actions": {"prowl": 4}} for name in names}})
    odds = table.odds("group_action", of=["result.failures"], leader="a", members=names, action="prowl")
    assert odds["result.failures"][6] == Fraction(1, 2**24)
    assert len(GroupRoll(dict.fromkeys(names, Pool(4))).readings().weights) < 30


def test_a_member_joins_and_pushes_from_their_own_seat():
    table = Table(given={"characters": {"ash": {"seat": "ann"}, "bry": {"seat": "bob"}}}, seed=0)
    ann, bob = (table.ledger.play(Seat(id)) for id in ("ann", "bob"))
    params = {"leader": "ash", "members": ["ash", "bry"], "action": "prowl"}
    with pytest.raises(Refused) as refusal:
        table.step({"move": "group_action", **params}, seat="ann")
    assert refusal.value.code == "not_agreed"

    draft = open_draft(ann, Draft(id="d", seat="ann", move="group_action", params=params))
    push = {"efforts.bry.push": ["die"]}
    with pytest.raises(Refused, match="not yours"):
        edit_draft(ann, draft, Edit(change=push))
    table.ledger.drafts["d"] = edit_draft(bob, draft, Edit(join={"members": "bry"}, change=push, faces={"bry": (6,)}))
    result = table.step({"move": "group_action", "draft": "d"}, seat="ann")
    assert (result.dice, result.band) == ({"ash": 0, "bry": 1}, "full")
    assert table.view()["characters"]["bry"]["stress"] == 2
