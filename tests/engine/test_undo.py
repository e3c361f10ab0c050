import pytest

PROWL = {"move": "action", "character": "ash", "action": "prowl"}


def ash(table):
    return table.view()["characters"]["ash"]


def filled(table, clock="door"):
    return table.view()["clocks"][clock]["filled"]


def test_undo_takes_the_seats_own_latest_and_walks_back(table, refused):
    table.step({"move": "mark_stress", "character": "ash", "amount": 1}, "ann")
    table.step({"move": "mark_stress", "character": "ash", "amount": 2}, "ann")
    table.step({"move": "tick", "clock": "door"}, "bo")
    assert table.step({"move": "undo"}, "ann").entries == [2]
    assert table.step({"move": "undo"}, "ann").entries == [1]
    assert (ash(table)["stress"], filled(table)) == (0, 1)
    with refused("nothing_to_undo"):
        table.step({"move": "undo"}, "ann")


def test_only_the_gm_undoes_another_seats_move(table, refused):
    table.step({"move": "tick", "clock": "door"}, "bo")
    with refused("forbidden"):
        table.step({"move": "undo", "entry": 1}, "ann")
    table.play("undo", entry=1)
    assert filled(table) == 0
    with refused("already_undone"):
        table.play("undo", entry=1)


def test_a_conflict_lists_the_later_moves_and_the_gm_can_undo_them_together(table, refused):
    start = table.ledger.state
    table.step({**PROWL, "clock": "door", "faces": [4, 4]}, "ann")
    table.step({"move": "tick", "clock": "door"}, "bo")
    table.step({"move": "mark_stress", "character": "bry"}, "bo")
    with refused("undo_conflict", "Door ticks"):
        table.step({"move": "undo"}, "ann")
    with refused("forbidden"):
        table.step({"move": "undo", "anyway": True}, "ann")
    assert sorted(table.play("undo", entry=1, anyway=True).entries) == [1, 2]
    assert table.ledger.state.characters["ash"] == start.characters["ash"]
    assert (filled(table), table.view()["characters"]["bry"]["stress"]) == (0, 1)


def test_answering_a_prompt_stands_in_the_way_of_undoing_it(table, refused):
    table.play("consequence", character="ash", kind="harm", level=2)
    table.step({"move": "accept", "character": "ash"}, "ann")
    with refused("undo_conflict", "Ash accepts"):
        table.play("undo", entry=1)


def test_a_later_move_that_was_undone_is_not_in_the_way(table):
    table.play("tick", clock="door")
    table.play("tick", clock="door", by=3)
    table.play("undo")
    assert table.play("undo", entry=1).entries == [1]
    assert filled(table) == 0


def test_undoing_an_undo_makes_the_move_stand_again(table):
    table.play("tick", clock="door", by=3)
    table.play("undo")
    table.play("undo", entry=2)
    assert filled(table) == 3
    assert table.play("undo").entries == [1]
    assert filled(table) == 0


def test_an_undone_roll_stays_in_the_log_and_the_next_dice_are_fresh(table):
    for move, params in [("fortune", {"dice": 20}), ("undo", {}), ("fortune", {"dice": 20})]:
        table.play(move, **params)
    first, undo, second = table.log("ann")
    assert undo["reverts"] == [first["seq"]]
    assert len(first["faces"]) == 20
    assert first["faces"] != second["faces"]


def test_undoing_a_longer_clock_leaves_no_marks_past_its_end(table):
    table.play("set", path="clocks.door.size", value=12)
    table.play("tick", clock="door", by=11)
    table.play("undo", entry=1)
    assert filled(table) == 8
    table.play("undo", entry=3)
    assert filled(table) == 11


def test_a_secret_entry_is_undone_in_secret_and_cannot_be_probed(table, refused):
    table.play("tick", clock="hush")
    with refused("nothing_to_undo"):
        table.step({"move": "undo", "entry": 1}, "ann")
    table.play("undo")
    assert filled(table, "hush") == 0
    assert table.log("ann") == []


def test_a_secret_entry_in_the_way_is_not_named(table, refused):
    table.step({"move": "tick", "clock": "door"}, "ann")
    table.play("set", path="clocks.door.secret", value=True)
    table.play("set", path="clocks.door.name", value="Hush again")
    table.play("tick", clock="door")
    with refused("undo_conflict") as caught:
        table.step({"move": "undo"}, "ann")
    assert "Hush" not in str(caught.value)


def test_each_amendment_starts_from_before_the_first_roll(table):
    table.step({**PROWL, "clock": "door", "faces": [4, 2]}, "ann")
    table.step({"move": "amend", "change": {"push": ["die"]}, "faces": [6]}, "ann")
    result = table.step({"move": "amend", "change": {"effect": "great"}}, "ann")
    assert (result.band, ash(table)["stress"], filled(table)) == ("full", 2, 3)
    assert table.log()[-1]["faces"] == [4, 2, 6]
    table.step({"move": "amend", "change": {"push": None, "adjust": -1}}, "ann")
    assert (table.log()[-1]["faces"], ash(table)["stress"], filled(table)) == ([4], 0, 3)


def test_undoing_an_amendment_brings_back_the_roll_before_it(table):
    start = table.ledger.state
    table.step({**PROWL, "clock": "door", "faces": [4, 2]})
    rolled = table.ledger.state
    table.play("amend", change={"push": ["die"]}, faces=[6])
    table.play("undo")
    assert table.ledger.state == rolled
    table.play("undo")
    assert table.ledger.state == start


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ({"change": {"push": ["die"]}, "faces": [6, 6]}, "bad_faces"),
        ({"change": {"push": ["die"], "bargain": "Noise"}}, "push_and_bargain"),
        ({"change": {"psuh": []}}, "malformed"),
        ({"change": {"clock": "hush"}}, "malformed"),
        ({"change": {"character": "bry"}}, "forbidden"),
        ({"change": {"assist": "bry"}}, "not_agreed"),
        ({"change": {}, "entry": 2}, "not_a_roll"),
    ],
)
def test_an_amendment_obeys_the_rules_of_its_move(table, refused, step, code):
    table.step({**PROWL, "faces": [4, 2]}, "ann")
    table.step({"move": "tick", "clock": "door"}, "ann")
    with refused(code):
        table.step({"move": "amend", **step}, "ann")


def test_an_amendment_keeps_what_the_gm_allowed(table):
    table.step({**PROWL, "push": ["die"], "bargain": "Noise", "anyway": True})
    assert table.play("amend", change={"effect": "great"}).dice == 4
    assert table.log()[-1]["anyway"]


def test_a_secret_roll_stays_secret_when_amended(table):
    table.play("fortune", secret=True, goal="Hush")
    table.play("amend", change={"dice": 3})
    assert table.log("ann") == []


def test_amending_a_roll_whose_clock_has_gone_suggests_no_secret_one(table, refused):
    table.step({**PROWL, "clock": "door", "faces": [1, 1]}, "ann")
    table.play("remove", path="clocks.door")
    with refused("malformed") as caught:
        table.step({"move": "amend", "change": {"effect": "great"}}, "ann")
    assert "hush" not in str(caught.value)
    assert table.step({"move": "amend", "change": {"clock": None}}, "ann").band == "bad"


def test_taking_an_undo_back_says_what_is_restored(table):
    table.play("tick", clock="door")
    for entry in (1, 2, 3):
        table.play("undo", entry=entry)
    tick, *lines = [each["text"] for each in table.log("ann")]
    assert lines == [f"Undone: {tick}", f"Restored: {tick}", f"Undone: {tick}"]


@pytest.mark.parametrize(
    "step",
    [{"move": "assign_character", "character": "ash", "seat": "bo"}, {"move": "remove", "path": "characters.ash"}],
)
def test_undo_hands_nobody_to_a_seat_that_has_gone(table, step):
    table.step(step)
    table.ledger.seats = ["gm", "bo"]
    table.play("undo")
    assert ash(table)["seat"] == "gm"


def test_a_player_cannot_undo_their_writing_in_a_note_that_has_become_secret(table, refused):
    note = table.play("add_note", name="Plans", text="first").id
    table.step({"move": "write_note", "note": note, "text": "second"}, "ann")
    table.play("set", path=f"notes.{note}.secret", value=True)
    with refused("undo_conflict") as caught:
        table.step({"move": "undo"}, "ann")
    table.play("undo", entry=2)
    assert table.view()["notes"][note]["text"] == "first"
    assert "Plans" not in f"{caught.value}{[each for each in table.log('ann') if each['seq'] == 4]}"


def test_a_long_list_of_moves_in_the_way_is_cut_short(table, refused):
    for turn in range(41):
        table.play("tick", clock="door", by=-1 if turn % 2 else 1)
    with refused("undo_conflict", "and 35 more"):
        table.play("undo", entry=1)
    assert len(table.play("undo", entry=1, anyway=True).entries) == 41
    assert filled(table) == 0


def test_an_amended_roll_ignores_later_changes_to_the_sheet_and_keeps_them(table):
    table.step({**PROWL, "faces": [2, 6]})
    table.play("take_harm", character="ash", level=2, text="Cut")
    table.play("set", path="characters.ash.actions.prowl", value=3)
    for entry, effect in ((1, "great"), (4, "limited")):
        result = table.play("amend", entry=entry, change={"effect": effect})
        assert (result.dice, result.band, result.effect) == (2, "full", effect)
        assert (ash(table)["harm_levels"], ash(table)["actions"]["prowl"]) == ([2], 3)


def test_an_amended_roll_keeps_the_penalty_of_a_wound_that_has_healed_since(table):
    table.play("take_harm", character="ash", level=2, text="Cut")
    table.step({**PROWL, "faces": [4]})
    table.play("set", path="characters.ash.harm", value=[])
    assert table.play("amend", entry=2, change={"effect": "great"}).dice == 1
    assert ash(table)["harm"] == []


@pytest.mark.parametrize(("marked", "stress", "traumas"), [(3, 5, 0), (8, 0, 1)])
def test_a_push_that_is_amended_in_adds_to_the_stress_marked_since(table, marked, stress, traumas):
    table.step({**PROWL, "faces": [6, 2]})
    table.play("mark_stress", character="ash", amount=marked)
    table.play("take_harm", character="ash", level=2, text="Cut")
    assert table.play("amend", entry=1, change={"push": ["die"]}, faces=[6]).dice == 3
    assert (ash(table)["stress"], ash(table)["trauma_count"]) == (stress, traumas)


def test_a_roll_can_be_amended_to_tick_a_clock_that_was_made_after_it(table):
    table.step({**PROWL, "faces": [6, 2]})
    table.play("add_clock", id="late", size=8)
    table.play("tick", clock="late")
    table.play("amend", entry=1, change={"clock": "late"})
    assert filled(table, "late") == 3


def test_a_roll_far_back_in_the_log_is_still_amended(table):
    table.step({**PROWL, "faces": [6, 2]})
    for _ in range(500):
        table.play("say", text="And then")
    assert table.play("amend", entry=1, change={"effect": "great"})["effect"] == "great"
