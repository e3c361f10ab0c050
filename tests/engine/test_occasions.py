import pytest

REVIEW = {"move": "review_crew_xp"}


def knowing(step, seen, again=False):
    return {**step, "intent": {"seen": seen, "again": again}}


@pytest.mark.parametrize("step", [REVIEW, {"move": "entanglement"}, {"move": "engagement"}])
def test_the_second_of_two_players_is_told_who_was_first(table, refused, step):
    table.step(knowing(step, 0, again=True), "ann")
    for again in (False, True):
        with refused("occasion_passed", "ann has already done this"):
            table.step(knowing(step, 0, again), "bo")


def test_a_player_can_do_it_again_on_purpose_once(table, refused):
    table.step(knowing(REVIEW, 0), "ann")
    with refused("occasion_passed", "ann has already"):
        table.step(knowing(REVIEW, 1), "bo")
    table.step(knowing(REVIEW, 1, again=True), "bo")
    with refused("occasion_passed", "You have already"):
        table.step(knowing(REVIEW, 1, again=True), "bo")


def test_a_client_that_states_no_intent_is_not_stopped(table):
    for seat in ("ann", "bo"):
        table.step(REVIEW, seat)
    assert table.ledger.seq == 2


def test_an_undone_move_gives_its_occasion_back(table):
    table.step(knowing(REVIEW, 0), "ann")
    table.step({"move": "undo"}, "ann")
    table.step(knowing(REVIEW, 0), "bo")
    assert table.ledger.seq == 3


def test_each_character_has_an_occasion_of_their_own(table, refused):
    table.step(knowing({"move": "review_xp", "character": "ash"}, 0))
    table.step(knowing({"move": "review_xp", "character": "bry"}, 0), "bo")
    with refused("occasion_passed", "The GM has already"):
        table.step(knowing({"move": "review_xp", "character": "ash"}, 0), "ann")


def test_a_batch_takes_an_occasion_and_is_held_to_one(table, refused):
    batch = {"move": "batch", "moves": [{"move": "tick", "clock": "door"}, {"move": "engagement"}]}
    table.step(knowing(batch, 0), "ann")
    for step in (batch, {"move": "engagement"}):
        with refused("occasion_passed", "ann has already"):
            table.step(knowing(step, 0), "bo")
